// The loop of issue.cu through wmma::bmma_sync, whose only shape is 8x8x128.
#include <mma.h>

namespace wmma = nvcuda::wmma;
using Bit = wmma::experimental::precision::b1;

constexpr int kSide = 4;
constexpr int kDepth = 128;
constexpr int kTileWords = 8 * kDepth / 32;

extern "C" __global__ void __launch_bounds__(128)
    bmma(const unsigned* a_in, const unsigned* b_in, int* c_out, int repeats, int never) {
  wmma::fragment<wmma::matrix_a, 8, 8, kDepth, Bit, wmma::row_major> a[kSide];
  wmma::fragment<wmma::matrix_b, 8, 8, kDepth, Bit, wmma::col_major> b[kSide];
  wmma::fragment<wmma::accumulator, 8, 8, kDepth, int> c[kSide * kSide];
  const auto load = [&](int first) {
#pragma unroll
    for (int i = 0; i < kSide; ++i) {
      wmma::load_matrix_sync(a[i], a_in + (first + i) * kTileWords, kDepth);
      wmma::load_matrix_sync(b[i], b_in + (first + i) * kTileWords, kDepth);
    }
  };
  load(0);
#pragma unroll
  for (int i = 0; i < kSide * kSide; ++i) {
    wmma::fill_fragment(c[i], 0);
  }
#pragma unroll 1
  for (int repeat = 0; repeat < repeats; ++repeat) {
#pragma unroll
    for (int i = 0; i < kSide * kSide; ++i) {
      wmma::bmma_sync(c[i], a[i / kSide], b[i % kSide], c[i], wmma::experimental::bmmaBitOpAND);
    }
#pragma unroll 1  // A loop, because an `if` would be predicated and still take issue slots.
    for (; never < repeat; ++never) {
      load(never);
    }
  }
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
#pragma unroll
  for (int i = 0; i < kSide * kSide; ++i) {
    wmma::store_matrix_sync(c_out + (warp * kSide * kSide + i) * 64, c[i], 8, wmma::mem_row_major);
  }
}
