// The kernel has no runtime. The compiler looks for an allocator in no-heap.ts, which asconfig.json adds as a library.
