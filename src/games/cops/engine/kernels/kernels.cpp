#include "games/cops/engine/kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <type_traits>
#include <utility>

#include "base/vector_level.hpp"

// Highway includes this file again for each instruction set, and with it the five parts below.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/cops/engine/kernels/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cornered::core::cops::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// clang-format off
#include "games/cops/engine/kernels/row_kernels.inl"
#include "games/cops/engine/kernels/image_kernel.inl"
#include "games/cops/engine/kernels/slide_kernel.inl"
#include "games/cops/engine/kernels/mirror_kernel.inl"
#include "games/cops/engine/kernels/territory_kernels.inl"
// clang-format on

const Kernels* kernel_table() {
  static constexpr Kernels table{
      .and_streams = and_streams,
      .and_over_move = and_over_move,
      .and_neighbours = and_neighbours,
      .store_rows = store_rows,
      .first_empty = first_empty,
      .and_into = and_into,
      .and_sparing = and_sparing,
      .xor_into = xor_into,
      .sum_bytes = sum_bytes,
      .gather_rows = gather_rows,
      .scatter_rows = scatter_rows,
      .and_image = and_image,
      .and_slid = combine_slid<Combine::all>,
      .or_slid = combine_slid<Combine::any>,
      .reflect_rows = reflect_rows,
      .mark_greater = mark_greater,
      .weigh_common = weigh_common,
  };
  return &table;
}

}  // namespace
}  // namespace cornered::core::cops::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cornered::core::cops {

const Kernels& best_kernels() { return *CORNERED_BEST_BUILD(kernel_table)(); }

}  // namespace cornered::core::cops
#endif
