# yaml-language-server: $schema=../../entry.schema.json
term: GEMM ladder
title: "The GEMM ladder: from CUDA cores to just past cuBLAS"
section: Lessons
summary: >-
  Thirteen kernels for one matrix product, each adding an idea or two to the last, timed against cuBLAS in the same run.
body: |
  Every rung keeps the contract of [day 72](term:day72): [[FP16]] in, FP32 sums and output. Each must be exact on
  integers before it is timed on random data. The rates quoted along the way are for n = 4096, where [[cuBLAS]] reaches
  {{ ladder.cublas.n4096.rate }}.

  ## Reaching the tensor core

  **CUDA cores.** A tiled kernel with 8×8 sums for each thread sets the floor: {{ ladder.cuda_cores.n4096.rate }}.

  **WMMA.** Day 72's staged kernel uses the [tensor cores](term:tensor-core), with one small tile for each [[warp]]:
  {{ ladder.wmma.n4096.rate }}.

  **`mma.sync` and `ldmatrix`.** A warp now takes 64×64 sums and reuses every [[fragment]], for
  {{ ladder.mma.n4096.rate }}. Its loop is the plainest possible:

  ```include
  file: measure/ladder/copy_then_multiply.cuh
  from: for (int index = 0
  to: warp.store
  ```

  ## Feeding it

  **Swizzle.** Those tiles have 128-byte rows, so every `ldmatrix` meets a [[bank conflict]]. One exclusive-or, the
  [[swizzle]], brings {{ ladder.mma_swizzled.n4096.rate }}.

  ```include
  file: measure/common/tiles.cuh
  from: // Each of eight rows shuffles
  ```

  **Stages.** The loop still stops for global memory. With [[cp.async]] the next two tiles are on their way:
  {{ ladder.mma_stages.n4096.rate }}.

  ```include
  file: measure/common/stages.cuh
  from: const auto stage =
  to: return warp;
  ```

  **Prefetched fragments.** The same idea one level down, loading the next step's registers during this one. The block
  tile and the stage count are now the winners of a race at each size: {{ ladder.mma_prefetched.n4096.rate }}.

  ## Hopper's way

  **`wgmma` and TMA.** [[TMA]] fills a ring of stages and [[wgmma]] reads them in place, for
  {{ ladder.wgmma.n4096.rate }}. A whole stage is fetched by one thread:

  ```include
  file: measure/ladder/ring.cuh
  from: // One thread fills a whole stage
  ```

  At this speed it matters which tiles are in progress together. Row by row, they soon read more than
  [L2](term:memory-hierarchy) holds, so from here on the tiles go in bands. This rung races the two orders, which part
  only at the larger sizes.

  ```include
  file: measure/ladder/schedule.cuh
  from: // Tiles go down a band
  ```

  **Warp specialisation.** A producer takes over the fetching: {{ ladder.wgmma_specialised.n4096.rate }}. By itself
  that {{ claim.roles_alone }}. It is there for the next rung.

  **Persistence.** A block stays on its SM, so its producer can run ahead into the next tile. It walks k
  backwards in every second tile, to start with what L2 saw last, and a few SMs stay idle if that shares the tiles out
  evenly: {{ ladder.wgmma_persistent.n4096.rate }}.

  ## Getting the result out

  What is left is mostly the [[epilogue]]. Every SM finishes its tile at about the same moment, and the tensor cores
  wait while all of them write.

  **TMA stores.** C leaves in whole lines, through shared memory: {{ ladder.wgmma_stores.n4096.rate }}.

  **A cluster.** Two blocks share each read of B: {{ ladder.wgmma_cluster.n4096.rate }}. At this size that is
  {{ claim.cluster_alone }}.

  **An overlapped epilogue.** Three quarters of a finished tile wait in spare registers, and trickle out during the
  next: {{ ladder.wgmma_overlapped.n4096.rate }}, {{ claim.overlap_pays }}.

  **Taking turns.** One warpgroup can keep the tensor cores busy by itself. So the other pauses near the end of a tile,
  and catches up while the first is storing. This rung also races its tile width, stages, held sums, lead and cluster
  size at each matrix size, so it may drop the cluster or the turns: {{ ladder.wgmma_tuned.n4096.rate }}.

  ```include
  file: measure/ladder/overlapping.cuh
  from: // The last HELD slabs
  ```

  ## Two steps aside

  How much of this is the instruction? [[WMMA]] in the prefetching loop, padded because it cannot be swizzled, reaches
  {{ ladder.wmma_tuned.n4096.rate }}. [[mma.sync]] with the persistent TMA producer and TMA stores reaches
  {{ ladder.mma_tuned.n4096.rate }}.

  ## Run it

  ```console
  $ python build.py measure ladder
  $ python build.py measure --try ladder.wgmma_tuned.n4096
  ```

  The kernels refuse a shape that their tiles do not divide. A library has to take every shape, so this is the easier
  job.
measured: |
  The top rung is {{ claim.ahead_at_4096 }} at n = 4096 and {{ claim.ahead_at_8192 }} at 8192. At 2048, where no SM
  gets a second tile to overlap with the first, it is {{ claim.level_at_2048 }}: the margin is about as small as
  the spread of the samples. Its leap at 1024 comes from a [narrower tile](term:tiling). cuBLAS is given the best of its default and up
  to eight cuBLASLt suggestions at each size.

  These are short bursts from a cold L2. Run back to back at n = 8192, under the power cap, ours holds
  {{ ladder.wgmma_tuned.n8192.sustained.rate }} and cuBLAS {{ ladder.cublas.n8192.sustained.rate }}.
claims:
  roles_alone:
    text: changes next to nothing
    ratio: [ladder.wgmma_specialised.n4096.rate, ladder.wgmma.n4096.rate]
    at_least: 0.97
    at_most: 1.03
  bands_win:
    text: bands beat rows
    equal: [ladder.wgmma.n8192.variant, wgmma TILE_N=256 STAGES=4 CLUSTER=1]
  cluster_alone:
    text: hardly a change
    ratio: [ladder.wgmma_cluster.n4096.rate, ladder.wgmma_stores.n4096.rate]
    at_least: 0.98
    at_most: 1.02
  overlap_pays:
    text: a clear gain
    ratio: [ladder.wgmma_overlapped.n4096.rate, ladder.wgmma_cluster.n4096.rate]
    at_least: 1.02
  ahead_at_4096:
    text: ahead of cuBLAS
    ratio: [ladder.wgmma_tuned.n4096.rate, ladder.cublas.n4096.rate]
    at_least: 1.03
  ahead_at_8192:
    text: a little ahead
    ratio: [ladder.wgmma_tuned.n8192.rate, ladder.cublas.n8192.rate]
    at_least: 1.005
    at_most: 1.05
  level_at_2048:
    text: level or just ahead
    ratio: [ladder.wgmma_tuned.n2048.rate, ladder.cublas.n2048.rate]
    at_least: 0.98
    at_most: 1.07
  mma_is_fed_by_tma:
    text: the tuned mma.sync kernel is the one that TMA feeds
    equal: [ladder.mma_tuned.n4096.variant, mma_fed TILE_N=256 STAGES=4 CLUSTER=1 BUFFERS=2]
figures:
  - kind: bars
    caption: The ladder at n = 4096.
    takeaway: No one idea closes the gap.
    rows:
      - {label: CUDA cores, key: cuda_cores}
      - {label: "WMMA, staged", key: wmma}
      - {label: mma.sync and ldmatrix, key: mma}
      - {label: + swizzle, key: mma_swizzled}
      - {label: + cp.async stages, key: mma_stages}
      - {label: + prefetched fragments, key: mma_prefetched}
      - {label: "wgmma and TMA, in bands", key: wgmma}
      - {label: + warp specialisation, key: wgmma_specialised}
      - {label: + persistence, key: wgmma_persistent}
      - {label: + TMA stores, key: wgmma_stores}
      - {label: + cluster of two, key: wgmma_cluster}
      - {label: + overlapped epilogue, key: wgmma_overlapped}
      - {label: "+ turns, tuned", key: wgmma_tuned}
      - {label: cuBLAS, key: cublas}
    columns:
      - {label: Rate, value: ladder.*.n4096.rate}
  - kind: table
    caption: Every rung as a share of cuBLAS, by matrix size.
    takeaway: Which idea pays depends on the size.
    axis: Rung
    rows:
      - {label: CUDA cores, key: cuda_cores}
      - {label: "WMMA, staged", key: wmma}
      - {label: mma.sync and ldmatrix, key: mma}
      - {label: + swizzle, key: mma_swizzled}
      - {label: + cp.async stages, key: mma_stages}
      - {label: + prefetched fragments, key: mma_prefetched}
      - {label: "wgmma and TMA, in bands", key: wgmma}
      - {label: + warp specialisation, key: wgmma_specialised}
      - {label: + persistence, key: wgmma_persistent}
      - {label: + TMA stores, key: wgmma_stores}
      - {label: + cluster of two, key: wgmma_cluster}
      - {label: + overlapped epilogue, key: wgmma_overlapped}
      - {label: "+ turns, tuned", key: wgmma_tuned}
      - {label: "WMMA, tuned", key: wmma_tuned}
      - {label: "mma.sync, tuned", key: mma_tuned}
    columns:
      - {label: "1,024", value: "percent(ladder.*.n1024.rate, ladder.cublas.n1024.rate)"}
      - {label: "2,048", value: "percent(ladder.*.n2048.rate, ladder.cublas.n2048.rate)"}
      - {label: "4,096", value: "percent(ladder.*.n4096.rate, ladder.cublas.n4096.rate)"}
      - {label: "8,192", value: "percent(ladder.*.n8192.rate, ladder.cublas.n8192.rate)"}
  - kind: table
    data: ladder.wgmma.n8192.race
    caption: The first wgmma rung at n = 8192, with its tiles in bands and, as BAND=1, row by row.
    takeaway: The order alone makes a difference.
  - kind: table
    caption: The ladder at n = 4096, twice on one H100 and once on an H200.
    takeaway: A second run gives nearly the same rates, and the H200's faster memory adds little.
    axis: Kernel
    rows:
      - {label: "WMMA, tuned", key: wmma_tuned}
      - {label: "mma.sync, tuned", key: mma_tuned}
      - {label: "wgmma, tuned", key: wgmma_tuned}
      - {label: cuBLAS, key: cublas}
    columns:
      - {label: H100, value: ladder.*.n4096.rate}
      - {label: H100 again, value: ladder@packed.*.n4096.rate}
      - {label: H200, value: ladder@h200.*.n4096.rate}
related: [gemm, tiling, wgmma, tma, cublas, cutlass]
lessons:
  - {lesson: day73, note: explains the warp tile that the middle rungs share}
sources:
  - title: PTX ISA, on wgmma, mbarrier and asynchronous copies
    url: https://docs.nvidia.com/cuda/parallel-thread-execution/index.html
    checked: pending
  - title: CUTLASS, Efficient GEMM in CUDA
    url: https://github.com/NVIDIA/cutlass/blob/main/media/docs/cpp/efficient_gemm.md
    checked: pending
byline: {author: pending, reviewer: pending}
