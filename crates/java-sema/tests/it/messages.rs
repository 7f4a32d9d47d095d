//! The wording of common errors, and that one mistake gives one of them.

use expect_test::expect;

use crate::fixture;

#[test]
fn each_mistake_is_reported_once() {
    let fixture = fixture(
        "class Main {
            sealed interface Shape { record Dot() implements Shape {} record Box(int side) implements Shape {} }
            static int twice(int n) { return 2 * n; }
            void f(Shape shape, int total) {
                int a = totl + 1 + twice(totl2).length;
                String b = twice(1);
                twice(\"one\");
                int c = switch (shape) { case Shape.Dot dot -> 0; };
                total++;
                Runnable d = () -> twice(total);
                Thread.sleep(1);
                Missing e = new Missing();
                e.anything(x -> x.at(all));
            }
        }",
    );
    expect![[r#"
        Main.java:5:25: error[unknown-name]: cannot find `totl`
        Main.java:5:42: error[unknown-name]: cannot find `totl2`
        Main.java:5:49: error[unknown-field]: `int` has no field `length`
        Main.java:6:28: error[type-mismatch]: expected `String`, but this is `int`
        Main.java:7:17: error[wrong-arguments]: `twice(int)` cannot be called with (String)
        Main.java:8:33: error[not-exhaustive]: this `switch` does not cover every `Main.Shape.Box`
        Main.java:10:42: error[not-effectively-final]: `total` is assigned more than once, so it cannot be used here
        Main.java:11:24: error[unhandled-exception]: this can throw `InterruptedException`, which is not handled
        Main.java:12:17: error[unknown-type]: cannot find the class `Missing`
        Main.java:12:33: error[unknown-type]: cannot find the class `Missing`
        Main.java:13:38: error[unknown-name]: cannot find `all`
    "#]]
    .assert_eq(&fixture.render(&java_sema::check_file(&fixture.db, fixture.main())));
}
