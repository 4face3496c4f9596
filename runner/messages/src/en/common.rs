//! Labels, and messages that many commands share.

notation::catalogue! {
    list_separator = ", ";
    sentence_separator = ". ";

    error = "error:";
    warning = "warning:";
    note = "note:";

    cannot_read = "cannot read {path}";
    cannot_write = "cannot write {path}";
    cannot_create = "cannot create {path}";
    cannot_remove = "cannot remove {path}";
    saved_as = "saved as {path}";
    already_stored = "already stored as {path}";
    and_more = "{names}, and {count} more";
    unknown_language = "JUDGE_LANG is {name}, but it must be en or zh";
}
