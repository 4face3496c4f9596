//! What the drivers say of a solution in Python, C++ or Java. An entry goes into a string in their
//! code, so it has no `"`, `\` or `%`, and its arguments have the same order in each language.

notation::catalogue! {
    no_class = "找不到类 {name}";
    no_method = "类 {class} 中没有方法 {name}";
    no_method_for = "{class} 中没有与 {name} 对应、带 {number} 个参数的方法";
    no_constructor = "{class} 没有带 {number} 个参数的构造函数";
    no_main = "没有哪个类含有 main 方法";
    no_node = "没有值为 {value} 的结点";
    line = "第 {number} 行：";
    is_no = "{value} 无法转换为 {kind}";
    answer_is = "答案的类型不对：{kind}";
    cycle = "答案中有环";
    tree_cycle = "答案的树中有环";
    list_cycle = "答案的链表中有环";
    bad_index = "下标越界";
    wide_number = "有一个数超出了参数类型的范围";
    wide_character = "有一个字符无法用 char 表示";
    not_finite = "答案是无穷大或 NaN";
    threw = "程序抛出了异常";
    long_length = "返回的长度超过了数组的长度";
    no_such_node = "没有哪个结点是这个值";
    aborted = "程序异常终止：可能是下标越界、容器为空，或有未捕获的异常";
    undefined = "未定义行为：溢出、除以零、下标越界，或函数缺少 return";
    misfit = "答案中出现了 {value}，而这里应当是{kind}";
    some = "{kind} 类型的值";
    integer = "整数（{kind}）";
    a_cycle = "环";
    tree = "树";
    list = "数组";
    number = "数";
    boolean = "布尔值";
    string = "字符串";
    character = "字符";
    linked_list = "链表";
    length = "数组的长度";
}
