//! How each notion is spelled in English, Chinese and Japanese. Each entry is a pattern.

use super::notion::Notion::{self, *};

/// The grammar reads a line only if all of its words are here or in [`JAPANESE`].
pub const CONSTRAINTS: &[(Notion, &str)] = &[
    (
        Filler,
        "the|a|an|all|each|every|any|of|in|on|at|is|are|be|will|would|must|both|only|either|one of|it|it's|that|given|input|\
        guaranteed|generated|such|test case|testcase|consist|consisting|contain|containing|has|have|with|there|there's|does|do|made|\
        also|always|composed|comprised|made up|following|you|inclusive|order|array|matrix|grid|original|represent|representing|\
        form|english|set|then|been|data structure|except for the zero itself|\
        in total|altogether|pairwise|by|as|to be|guaranteed to|method|function|include|where|its|their|initial|initially|\
        directed|undirected|bidirectional|rooted|weighted|lie|in a way|sign|symbol|time|dash|dashes|dot|hyphen|\
        comma|underscore|parentheses|bracket|square bracket|single|one of the following|over|across|\
        special|exclamation mark|question mark|asterisk|slash|backslash|period|colon|\
        file|respectively|denote|mean|stand for|among|sequence|any other|every other|from left to right|from top to bottom|from the string",
    ),
    (
        Filler,
        "的|是|为|由|组成|构成|仅|只|都|均|皆|全|全部|中|内|里|上|包含|包括|含有|含|有|所有|每个|每一个|每一|每|各|任何|一个|一棵|一位|一种|个|\
        棵|张|条|位|在|于|按|按照|以|已|已经|排列|顺序|且为|题目|题目数据|数据|测试数据|测试用例|用例|输入|保证|确保|生成|满足|给定|给出|给你|\
        将|会|被|可以|可|一定|总是|始终|同样|也|其中|之间|之内|数组|矩阵|网格|英文|英语|表示|代表|形成|存在|要么|不是 !(!(.. 就是))|两两|次|总计|总共|一共|\
        共|方法|函数|操作|取值|仅仅|只会|只能|只有|仅有|有向|无向|初始|原始|注意|均为|若干|若干位|括号|方括号|符号|点|破折号|下划线|集合|\
        之中|当中|码表|特殊|感叹号|问号|星号|加号|减号|逗号|句号|连字符|两个数组|\
        则|那么|当|数据结构|对|来自|进行|你|出发|其他任意|任意|从左到右|从上到下|\
        序列|该|这些|各组|单个测试点",
    ),
    (And, "and|or|nor|and/or|as well as|和|与|及|以及|或|或者|或是|且|并且|而且|就是|还有"),
    (Not, "no|not|neither|without|doesn't|don't|cannot|never|won't|不|没有|无|不存在|不会|不能|非"),
    (May, "may|can|might|可能"),
    // "Where" is a filler, unless the range of an index follows.
    (For, "for|对于|(where|其中) !(!({number} (<|≤) i (<|≤)|i (lies|is|在)))"),
    (If, "if|如果|若 !干"),
    (Timing, "before|after|when|之前|之后|时"),
    (
        Numbers,
        "value|integer|number|all the numbers of|element|entry|entries|item|cell|val|值|整数|元素|数值|数|权值|单元格|格子|整型",
    ),
    (Characters, "character|char|字符"),
    (Strings, "string|two strings|字符串|两个字符串"),
    (Rows, "pair|row|row-wise|point|tuple|interval|position|coordinate|数对|行|坐标"),
    (Columns, "column|column-wise|列"),
    (Words, "word|token|单词"),
    (
        Nodes,
        "node|node's|vertex|vertices|city|cities|intersection|town|island|路口|节点|结点|顶点|城市",
    ),
    (Edges, "edge|road|connection|边|道路|路|连接"),
    (Tree, "tree|binary tree|two trees|树|二叉树|两棵树|两棵二叉树"),
    (LinkedList, "list|linked list|linked-list|two lists|链表|列表|两个链表"),
    (Graph, "graph|图"),
    (Calls, "call|queries (for|to)|called|calling|operation|调用|调用次数|总调用次数"),
    (
        Count,
        "number of|count|length|size|节点数|结点数|节点数目|节点数量|结点数量|\
        数目|数量|个数|总数|总量|长度|大小|次数",
    ),
    (Sum, "sum|total|之和|的和|总和|总"),
    (Range, "range|between|from|within|范围|介于|区间|从"),
    (To, "to|through|到|至"),
    (
        AtMost,
        "at most|(no|not) (more|greater) than|not exceed|doesn't exceed|never exceed|up to|less than or equal to|less than or equal|\
        smaller than or equal to|smaller than or equal|not exceeding|最多|至多|不超过|不会超过|不大于|不高于|不多于|小于等于|\
        小于或等于|最大|最多不超过|至多不超过",
    ),
    (
        AtLeast,
        "at least|(no|not) less than|greater than or equal to|至少|最少|不少于|不低于|不小于|大于等于|大于或等于",
    ),
    (Below, "less than|smaller than|fewer than|小于|少于"),
    (Above, "greater than|more than|larger than|大于"),
    (Exactly, "exactly|equal to|equal|恰好|正好|等于"),
    (
        AtMostOne,
        "at most one|最多有一个|至多有一个|最多一个|至多一个|最多有一条|至多有一条|最多只有一条|至多存在一条",
    ),
    (
        AtLeastOne,
        "at least one|at least once|至少有一个|至少存在一个|至少包含一个|至少一个|至少有一条|至少存在一条|至少一次",
    ),
    (
        ExactlyOne,
        "exactly one|only one|恰好有一个|恰好一个|有且只有一个|有且仅有一个|只有一个|恰有一个",
    ),
    (Even, "even|偶数|偶"),
    (Odd, "odd|奇数|奇"),
    (Multiple, "multiple of|divisible by|倍数|整除"),
    (Positive, "positive|正整数|正数"),
    (NonNegative, "non-negative|非负"),
    (Empty, "empty|空"),
    (Lower, "lowercase|lower-case|lower case|lower|small|小写"),
    (Upper, "uppercase|upper-case|upper case|upper|capital|大写"),
    (Letters, "letter|english character|字母|大小写|英文字符"),
    (Digits, "digit|数字|数位|数码"),
    // Alone, the word seldom lists characters.
    (Parentheses, "and parentheses|和括号"),
    (Space, "space|space character|white space|whitespace|空格"),
    (Printable, "printable ascii|printable|ascii|可打印"),
    (Binary, "binary|二进制"),
    (True, "true"),
    (False, "false"),
    (
        Distinct,
        "unique|distinct|different|互不相同|各不相同|不相同|不同|唯一|独一无二|互不相等|两两不等",
    ),
    (
        Repeated,
        "repeated|duplicate|duplicated|multiple|double|multi-|multi|parallel|repeating|重复|平行|重",
    ),
    (Sorted, "sorted|排序|有序|排好序"),
    (
        Ascending,
        "ascending|non-decreasing|升序|非递减|非降序|从小到大|非严格递增|单调(不减|不降|不下降|非降)",
    ),
    (Descending, "descending|non-increasing|降序|非递增|从大到小|单调(不增|不升|不上升)"),
    (Increasing, "increasing|递增|单调(递增|上升)"),
    (Decreasing, "decreasing|递减|单调(递减|下降)"),
    (Ever, "at any point|at any time|任何时候|任何时刻"),
    (Strictly, "strictly|严格"),
    (Permutation, "permutation|anagram|的一个排列|的排列|全排列|字母异位词"),
    (Among, "exist|appear|occur|present|出现过?|存在于"),
    (LeadingZero, "leading zero|leading zeroes|leading 0 s?|前导零|前导0"),
    (
        OuterSpaces,
        "leading or trailing space|前导或尾随空格|\
        前导和尾随空格|前导和后缀空格",
    ),
    (
        SingleSpaces,
        "separated by a single space|separated by single space|separated by exactly one space|\
        单个空格隔开|单个空格分隔|一个空格隔开|一个空格分隔",
    ),
    (
        Balanced,
        "balanced parentheses|valid parentheses|平衡括号|有效的括号|有效括号|合法的?括号(序列|串)",
    ),
    (Valid, "valid|有效|合法"),
    (Search, "binary search tree|bst|二叉搜索树"),
    (Complete, "complete|完全"),
    (Connected, "connected|连通|联通"),
    (Acyclic, "acyclic|dag|无环"),
    (Cycles, "cycle|环"),
    (Loops, "self-loop|self loop|自环"),
    (Simple, "simple|简单"),
    (
        AnyTwo,
        "between any two|connecting any two|between every two|between any pair of|between each pair of|between (the same)? two !(!{Nodes})|任意两个|每两个|每对|任意一对",
    ),
    (Reach, "reach|reached|reachable|possible to reach|possible to get|能够到达|到达"),
    (Query, "query|queries|event|type|kind|format"),
    (DecimalPlaces, "decimal place|decimal point|after the decimal point|位小数"),
    (Except, "except|except for|other than|以外"),
];

pub const JAPANESE: &[(Notion, &str)] = &[
    (
        Filler,
        "の|が|を|に|で|も|である|です|であり|全て|すべて|全ての|のみ|だけ|からなる|から成る|からなり|で構成されている|で構成される|\
        いずれか|どちらか|それぞれ|互いに|入力|入力される|に含まれる|含まれる|含む|与えられる|まで|数列|テストケース|\
        つのファイル|保証される|ことが|必ず|存在する|無向|表す|表します|なお|ただし|ここで|となる|発生する|桁",
    ),
    (And, "と|または|もしくは|あるいは|および|及び|か|や|かつ"),
    (Numbers, "値|数値|要素"),
    (Characters, "文字"),
    (Strings, "文字列"),
    (Rows, "組"),
    (Nodes, "頂点"),
    (Edges, "辺"),
    (Tree, "木"),
    (Graph, "グラフ"),
    (Count, "長さ"),
    (Sum, "総和|合計|の和"),
    (To, "から"),
    (AtLeastOne, "(一つ|1 つ|1 個)以上|少なくとも(一つ|1 つ|1 回)"),
    (Positive, "正の整数"),
    (NonNegative, "非負"),
    (Lower, "英小文字|英小文字列|小文字"),
    (Upper, "英大文字|大文字"),
    (Letters, "英大小文字|アルファベット"),
    (Distinct, "相異なる|異なる"),
    (Repeated, "二重辺|多重辺"),
    (Ascending, "広義単調増加|昇順"),
    (Descending, "広義単調減少|降順"),
    (Increasing, "単調増加"),
    (Decreasing, "単調減少"),
    (Strictly, "狭義"),
    (Permutation, "順列|並び替え|並べ替え"),
    (Connected, "連結"),
    (Cycles, "閉路"),
    (Loops, "自己ループ"),
    (Simple, "単純"),
    (Query, "クエリ|イベント|タイプ|種類目|番目|形式"),
    (DecimalPlaces, "小数第|小数点以下第|小数点以下"),
    (Subject, "は"),
    (Then, "ならば|なら|のとき|について|に対し|に対して"),
    (Denied, "含まない|含まれない|持たない|存在しない"),
    (OrMore, "以上"),
    (OrLess, "以下"),
    (Under, "未満|より小さい"),
];

/// The notions that only the readers of pages use.
pub const PROSE: &[(Notion, &str)] = &[
    (AtMost, "won't exceed|(no|not) (larger|longer|bigger) than"),
    (AtLeast, "(no|not) (smaller|fewer) than"),
    (Line, "line|row|行"),
    (Ordinal, "first|second|third|fourth|fifth|sixth|last|final|最后|首"),
    (
        Next,
        "next|following|then|followed|follow|subsequent|接下来|接下去|接着|下面|以下|之后|随后|其后|然后|后面|下|再",
    ),
    (
        Means,
        "where|which|denote|denoting|represent|representing|indicating|meaning|standing|表示|代表|描述|其中|即",
    ),
    (Sequence, "sequence|array|list|序列|数列|数组"),
    (Matrix, "matrix|grid|table|矩阵|方阵|地图|网格"),
    (Variable, "{letter} ({joined} '{' ..12 '}')? ({joined} [ ..5 ])*"),
    (Operand, "{number} ({joined} {letter})?|{Variable}"),
    (Formula, "-? {Operand} ((-|'+'|'*'|/|'^') ({Operand}|'{' ..5 '}'|'(' ..5 ')'))*"),
    (
        Numeral,
        "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|一|二|两|三|四|五|六|七|八|九|十|十一|十二",
    ),
];

/// The value of each [`Numeral`], from 1 on.
pub const NUMERALS: [&str; 12] = [
    "one|一",
    "two|二|两",
    "three|三",
    "four|四",
    "five|五",
    "six|六",
    "seven|七",
    "eight|八",
    "nine|九",
    "ten|十",
    "eleven|十一",
    "twelve|十二",
];
