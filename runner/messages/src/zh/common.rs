//! Labels, and messages that many commands share.

notation::catalogue! {
    list_separator = "、";
    sentence_separator = "。";

    error = "错误：";
    warning = "警告：";
    note = "提示：";

    cannot_read = "无法读取 {path}";
    cannot_write = "无法写入 {path}";
    cannot_create = "无法创建 {path}";
    cannot_remove = "无法删除 {path}";
    saved_as = "已保存为 {path}";
    already_stored = "此前已保存为 {path}";
    and_more = "{names}，另有 {count} 个";
    unknown_language = "JUDGE_LANG 的值是 {name}，但只能是 en 或 zh";
}
