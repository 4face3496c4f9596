//! Oracles in Java.

use super::drivers::{add, add_sum_problem, ask, workspace};
use crate::scratch::Scratch;

const SHELF: &str = r#"import javafx.util.Pair;
public class Shelf {
    private final List<Integer> sizes;
    private long total;
    Shelf(List<Integer> sizes) { this.sizes = sizes; new PrintWriter(System.out, true).println("noise"); }
    public void add(long size) { total += new Pair<>(size, BigInteger.ONE).getKey(); }
    public float halfOf(float x) { return x / sizes.get(1); }
    public char[][] flip(List<char[]> rows) { return new char[][] {rows.get(1), rows.get(0)}; }
    public int quote(int unused) { return 0; }
    List<String> quote(String text) { return Stream.of(text, "x").collect(Collectors.toList()); }
    public static TreeNode rightOf(TreeNode root) { return root.right; }
    public ListNode[] tails(ListNode[] lists) { return new ListNode[] {lists[0].next, lists[1].next}; }
    public boolean isEmpty() { return total != 5_000_000_001L; }
}"#;

const PARENT: &str = "package my.trees;
class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }
public class Solution {
    public TreeNode parentOF(TreeNode at, TreeNode p) {
        if (at == null || at.left == p || at.right == p) return at;
        TreeNode left = parentOF(at.left, p);
        return left != null ? left : parentOF(at.right, p);
    }
    public static void main(String[] arguments) { System.exit(1); }
}";

const BUMP: &str = "class Solution {
    int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
    public void bumpAt(ListNode head, int k) {
        if (k == 7) head.next = head;
        else if (k > 8) head.val = depth(k);
        else head.next.val += k;
    }
}";

#[test]
fn a_class_gets_every_type_and_kind_of_call() {
    let scratch = workspace();
    let zeros = "class Solution { public int dropZeros(int[] a) { int k = 0; \
                 for (int x : a) if (x != 0) a[k++] = x; return k; } }";
    let codec = "public class Codec { String kept; String encode(String s) { kept = s; return \"\"; } \
                 String decode(String s) { return kept; } }";
    let solutions =
        [("shelf", SHELF), ("parent", PARENT), ("zeros", zeros), ("codec", codec), ("bump", BUMP)];
    for (problem, code) in solutions {
        add(&scratch, problem, "java", code).exits(0);
    }
    ask(&scratch, "bump", "[1]\n1000000").exits(0).says("[1000000]");
    ask(&scratch, "bump", "[1]\n7").says("has a cycle");
    ask(&scratch, "bump", "[1]\n1").says("line 6: java.lang.NullPointerException");

    let of_jdk_25 = "class Solution { public int dropZeros(int[] a) { IO.println(1); \
                     a[1] = a[2]; return 2; } }";
    scratch.write("problems/zeros/oracle.java", of_jdk_25);
    let run = ask(&scratch, "zeros", "[4,0,7]");
    if run.code != 0 {
        run.says("the judge has JDK 25").says("JAVA_HOME").says("oracle.java:1: error");
    }
}

#[test]
fn a_whole_program_may_have_any_name() {
    let scratch = Scratch::workspace(&[]);
    add_sum_problem(&scratch);
    let typo = "public class Main {\n    int n = missing;\n}";
    add(&scratch, "sum", "java", typo).says(".java:2: error").lacks("the-solution");

    let program = "package luogu;\nimport java.util.Scanner;\nclass Other {}
        public class P1001 { public static void main(String[] arguments) {
            Scanner in = new Scanner(System.in);
            System.out.print(in.nextInt() + in.nextInt());\n} }";
    scratch.write("problems/sum/oracle.java", program);
    ask(&scratch, "sum", "20 22").exits(0).says("42");
}
