// The kernel's allocator. Code that allocates does not compile.

export function __alloc(_size: usize): usize {
  ERROR("the kernel does not allocate");
  return 0;
}

export function __new(_size: usize, _id: u32): usize {
  ERROR("the kernel does not allocate");
  return 0;
}
