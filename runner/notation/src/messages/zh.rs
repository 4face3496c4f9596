//! Simplified Chinese.

pub mod input {
    crate::catalogue! {
        not_utf8 = "第 {line} 行：文本不是 UTF-8 编码，请另存为 UTF-8";
    }
}
