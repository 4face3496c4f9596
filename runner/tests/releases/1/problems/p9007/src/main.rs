mod solution;

harness::leetcode! {
    Codec::decode(encode(word)),
    approaches: [solution],
}
