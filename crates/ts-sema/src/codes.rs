//! Our codes for tsc's error numbers. One code covers the numbers that a reader would call the same mistake.

use base_db::Diagnostic;

pub(crate) fn error(number: u32, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(code(number), message).tsc(number)
}

fn code(number: u32) -> &'static str {
    match number {
        2304 | 2693 | 2702 | 2708 | 2709 | 2749 | 1361 => "unknown-name",
        2339 | 2551 | 2493 | 18013 | 4111 => "unknown-property",
        2353 => "excess-property",
        2307 | 2306 | 2835 | 5097 => "unknown-module",
        2305 | 1192 | 2694 => "unknown-export",
        1484 | 1205 => "type-only-import",
        2322 | 1270 | 1360 | 2850 | 7036 | 18033 | 2677 | 2403 | 2717 => "type-mismatch",
        2345 | 2769 | 2684 => "argument-mismatch",
        2554 | 2555 | 2556 | 2575 => "argument-count",
        2314 | 2315 | 2558 | 2347 | 2635 => "type-argument-count",
        2344 => "unsatisfied-constraint",
        2348 | 2349 | 2351 | 7009 | 2511 | 2507 | 2604 => "not-callable",
        18046..=18049 => "possibly-absent",
        2536..=2538 | 7053 | 2464 | 1268 => "invalid-key",
        2488 | 2504 | 2407 | 2698 | 2700 => "not-iterable",
        2352 => "invalid-cast",
        2356 | 2358 | 2359 | 2362 | 2363 | 2365 | 2469 | 2731 | 2703 | 2790 => "invalid-operand",
        2367 | 2678 | 2839 | 2845 | 2869..=2873 | 2774 | 2801 | 1345 | 2695 => "constant-condition",
        2540 | 2542 | 2704 | 2588 | 2628..=2632 | 2539 | 2364 => "read-only",
        2341 | 2445 | 2446 | 2673..=2675 => "inaccessible",
        2373 | 2448 | 2449 | 2729 => "used-before-declaration",
        2454 | 2564 | 2565 => "unassigned",
        2355 | 2366 | 2378 | 2534 | 7030 => "missing-return",
        7005..=7010 | 7031 | 7034 | 7039 | 7057 | 2683 => "implicit-any",
        2310 | 2313 | 2456 | 2502 | 2506 | 7022 | 7023 => "circular-type",
        2589 | 2590 | 2799 => "type-too-complex",
        2300 | 2451 | 2374 | 2393 | 2440 | 2528 | 1117 | 2783 | 2481 | 2428 => "duplicate-declaration",
        2385 | 2391 | 2394 => "invalid-overload",
        2411 | 2415..=2417 | 2420 | 2430 | 2515 | 2610 | 2312 | 4112..=4114 => "invalid-inheritance",
        2331 | 2335 | 2337 | 2377 | 2513 | 2526 | 2660 | 2855 | 17009 | 17011 => "invalid-this",
        6133 => "unused",
        7029 => "fallthrough",
        2578 => "unused-expect-error",
        1002..=1005 | 1010 | 1068 | 1109 | 1110 | 1124..=1130 | 1141..=1146 | 1160 | 1161 | 8010 | 17002 | 17008 => {
            "syntax"
        }
        _ => "not-allowed",
    }
}
