//! Corners of the language. `test-fixtures/diagnostics/java` has the everyday rules.

use crate::fixture;

#[track_caller]
fn check(text: &str) {
    fixture(text).assert_marked_errors(java_sema::check_file);
}

#[test]
fn cycles_end_in_errors() {
    check(
        "class A extends B { } // error
         class B extends A { } // error
         class C<T extends U, U extends T> { } // error
         class D { static final int X = D.Y + 1, Y = D.X + 1; D() { this(1); } D(int n) { this(); } } // error",
    );
}

#[test]
fn a_class_is_selected_from_the_bound_of_a_type_variable() {
    check(
        "class Outer<X> { class Inner { X x; } static class Nested { int n; } }
         interface Keyed { class Key { } }
         class Box<T extends Outer<String>, U extends T.Nested> extends Base { int f(U u) { return u.n + m; } }
         class Base { int m; }
         class Main {
             <T extends Outer<String>, V extends T> Object raw(V.Inner inner) { return inner.x; }
             <T extends Outer<String>> String typed(T.Inner inner) { return inner.x; } // error
             <T extends Outer<String> & Keyed> T.Key both(T.Nested nested) { return new Keyed.Key(); }
             <U extends T.Nested, T extends Outer<String>> void early(U u) { } // error
             <T> void missing(T.Missing missing) { } // error
             <T extends T.Nested> void own() { } // error
         }",
    );
}

#[test]
fn the_source_root_follows_from_the_package() {
    check(
        "//- src/app/Main.java
         package app;
         import lib.Tool;
         class Main { int shown = new Tool().open; Helper helper; }
         class Spy { int hidden = new Tool().closed; } // error
         //- src/app/Helpers.java
         package app;
         class Helper { }
         //- src/lib/Tool.java
         package lib;
         public class Tool { public int open; int closed; }",
    );
}

#[test]
fn a_lambda_in_a_returned_call_adds_to_what_that_call_throws() {
    check(
        "class Main {
             interface Job<T, X extends Throwable> { T run() throws X; }
             static <T, X extends Throwable> T attempt(Job<T, X> job) throws X { return job.run(); }
             static <T> T later(java.util.concurrent.Callable<T> task) { return null; }
             static int slow() throws InterruptedException { return 0; }
             Integer handled = later(() -> attempt(() -> slow()));
             int quiet() { return attempt(() -> 1); }
             int unhandled() { return attempt(() -> slow()); } // error
         }",
    );
}

#[test]
fn a_class_anywhere_in_the_package_hides_one_in_java_lang() {
    check(
        "//- app/Main.java
         package app;
         class Main { Process first = new Process(1); }
         //- app/Scheduler.java
         package app;
         record Process(int id) { }",
    );
}
