#pragma once

// The pictures of a game.

#include "cornered/picture.hpp"
#include "play/session.hpp"

namespace cornered::core::play {

using View = PictureView;

/// Throws InputError.
View parse_view(std::string_view name);

/// The stage must be laid out. One picture, or an animation's frames. The last three views play on
/// from the position, as well as both sides can, and leave the session there. Throws InputError,
/// TooLargeError and Stopped.
std::vector<render::Picture> draw_view(Session& session, View view);

/// An empty board is no picture of the cops' game, so they take their best start.
void take_best_start(Session& session, View view);

/// The endless board after a match. `path` lacks her start.
Scene match_scene(const std::vector<Square>& path, const std::vector<Square>& stones);

/// By its suffix. Throws InputError.
PictureFormat format_of_file(std::string_view name);

/// Throws InputError for an animation that is not SVG.
std::string write_pictures(std::span<const render::Picture> pictures, PictureFormat format,
                           Control& control);

}  // namespace cornered::core::play
