// How fast one mma.sync can be issued: 4x4 independent sums a warp, and no memory in the loop.
#include "common/instruction.cuh"

constexpr int kSide = 4;

// No round comes after `never`, but the compiler cannot know that. As the operands might change,
// the part of an emulated instruction that converts them cannot be lifted out of the loop.
extern "C" __global__ void __launch_bounds__(128)
    issue(const Fragment* a_in, const Fragment* b_in, Fragment* c_out, int repeats, int never) {
  const int lane = threadIdx.x % 32;
  Fragment a[kSide];
  Fragment b[kSide];
  Fragment c[kSide * kSide] = {};
  const auto load = [&](int first) {
#pragma unroll
    for (int i = 0; i < kSide; ++i) {
      a[i] = a_in[first + i * 32 + lane];
      b[i] = b_in[first + i * 32 + lane];
    }
  };
  load(0);
#pragma unroll 1
  for (int repeat = 0; repeat < repeats; ++repeat) {
#pragma unroll
    for (int i = 0; i < kSide * kSide; ++i) {
      instruction(c[i], a[i / kSide], b[i % kSide]);
    }
#pragma unroll 1  // A loop, because an `if` would be predicated and still take issue slots.
    for (; never < repeat; ++never) {
      load(never);
    }
  }
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
#pragma unroll
  for (int i = 0; i < kSide * kSide; ++i) {
    c_out[(warp * kSide * kSide + i) * 32 + lane] = c[i];
  }
}
