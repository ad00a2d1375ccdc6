/** 1 in the build that asserts the bounds of every column access, and 0 in the release. */
declare const CHECKED: i32;
