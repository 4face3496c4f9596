mod solution;

harness::leetcode! {
    append(nums, head),
    approaches: [solution],
}
