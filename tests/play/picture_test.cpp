#include "cornered/picture.hpp"

#include <gmock/gmock.h>

#include <climits>

#include "cornered/errors.hpp"

namespace cornered {
namespace {

TEST(DrawResult, ShowsWhatTheResultHolds) {
  const CopsGame game{.arena = Board{4, 4}};
  const CopsResult result = solve_cops(game);
  EXPECT_THAT(draw(game, result).value_or(""), testing::HasSubstr("it takes 2 cops 3 turns"));
  const PictureQuery heat{.format = PictureFormat::tikz, .view = PictureView::heat};
  EXPECT_THAT(draw(game, result, heat).value_or(""), testing::HasSubstr("\\begin{tikzpicture}"));
}

TEST(DrawResult, RefusesTheResultOfAnotherGame) {
  EXPECT_THROW(draw(CopsGame{.arena = Board{4, 4}}, CopsResult{.placement = {16}}), InputError);
}

// This game has 20 frames, and each is both drawn and written.
TEST(Pictures, CanBeStoppedInEveryFrame) {
  const CopsGame game{.arena = NamedGraph{"cycle:40"}};
  const CopsResult result = solve_cops(game);
  const auto polls_for = [&](PictureView view, unsigned most) {
    unsigned polls = 0;
    const auto text = draw(game, result, {.view = view},
                           {.threads = 1, .should_stop = [&] { return ++polls > most; }});
    return text ? std::optional(polls) : std::nullopt;
  };
  const unsigned for_one = polls_for(PictureView::position, UINT_MAX).value_or(UINT_MAX);
  for (const PictureView view : {PictureView::strip, PictureView::animation}) {
    const unsigned for_all = polls_for(view, UINT_MAX).value_or(0);
    EXPECT_GT(for_all, for_one + 40);
    EXPECT_EQ(polls_for(view, for_all - 1), std::nullopt);
  }
}

}  // namespace
}  // namespace cornered
