#pragma once

// Pictures with their words, ready for a paper.

#include <span>

#include "render/scene.hpp"

namespace cornered::core::render {

/// Puts lines of text under a picture, the first in bold, and then the keys.
void add_legend(Picture& picture, const std::vector<std::string>& lines,
                const std::vector<Key>& keys = {});

/// The endless board is shown as far as `last` needs, which may be a later scene of the same game.
Picture draw_figure(const Stage& stage, const Scene& scene, const Scene& last);

struct Frame {
  /// A few words.
  std::string label;
  Scene scene;
};

/// In rows, with the last frame's caption under all.
Picture draw_strip(const Stage& stage, std::span<const Frame> frames, Control& control);

}  // namespace cornered::core::render
