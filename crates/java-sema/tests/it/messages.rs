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
    expect![].assert_eq(&fixture.render(&java_sema::check_file(&fixture.db, fixture.main())));
}
