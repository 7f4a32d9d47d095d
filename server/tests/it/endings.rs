//! How built programs meet a closed pipe, a signal, a full heap and keys that are made to collide.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::sandbox::{Finished, Sandbox};

#[test]
fn java() {
    let sandbox = built("Main.java", include_str!("../../../test-fixtures/endings/Main.java"));
    ends_as_both_languages_do(&sandbox, "java.lang.OutOfMemoryError");

    let mut child = start(&sandbox, "hook");
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let finished = terminate(&sandbox, child);
    assert_eq!((finished.code, &*finished.stdout), (Some(143), "hook\n"));

    // The port must be written before the program waits for a connection to it.
    let (mut child, mut port) = (start(&sandbox, "listen"), String::new());
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut port).unwrap();
    TcpStream::connect(("127.0.0.1", port.trim().parse().unwrap())).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn typescript() {
    let sandbox = built("main.ts", include_str!("../../../test-fixtures/endings/main.ts"));
    ends_as_both_languages_do(&sandbox, "RangeError: Out of memory");
}

fn built(name: &str, text: &str) -> Sandbox {
    let sandbox = Sandbox::new(&[(name, text)]);
    let finished = sandbox.run("--build --profile dev -o program");
    assert_eq!(finished.code, Some(0), "{finished:?}");
    sandbox
}

fn ends_as_both_languages_do(sandbox: &Sandbox, out_of_memory: &str) {
    assert_no_writable_code(&fs::read(sandbox.root.join("program")).unwrap());

    let mut child = start(sandbox, "pipe");
    drop(child.stdout.take());
    let finished = Finished::from(child.wait_with_output().unwrap());
    assert_eq!((finished.code, &*finished.stderr), (Some(0), "saw the error\n"));

    // Processor time shows that it is in its loop, with its first line still in the buffer.
    let child = start(sandbox, "busy");
    while processor_ticks(&child) < 20 {
        std::thread::sleep(Duration::from_millis(10));
    }
    let finished = terminate(sandbox, child);
    assert_eq!((finished.code, &*finished.stdout), (None, "started\n"));

    let finished = sandbox.shell("ARK_MAX_HEAP_MB=32 ./program memory");
    assert!(finished.code == Some(1) && finished.stderr.contains(out_of_memory), "{finished:?}");

    // One chain for all the keys would take many minutes.
    assert_eq!(sandbox.shell("ulimit -t 60 && ./program flood").stdout, "65536 131071 1\n1 131072\n");
}

fn assert_no_writable_code(executable: &[u8]) {
    const STACK: usize = 0x6474_e551;
    const WRITE_AND_EXECUTE: usize = 3;
    let number =
        |at: usize, width| executable[at..][..width].iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let segments: Vec<_> = (0..number(56, 2)).map(|index| number(32, 8) + index * number(54, 2)).collect();
    assert!(segments.iter().any(|&segment| number(segment, 4) == STACK));
    assert!(segments.iter().all(|&segment| number(segment + 4, 4) & WRITE_AND_EXECUTE != WRITE_AND_EXECUTE));
}

fn start(sandbox: &Sandbox, ending: &str) -> Child {
    Command::new(sandbox.root.join("program"))
        .arg(ending)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Sends `SIGTERM` and not Ctrl-C's signal, which a test that runs in the background inherits as ignored.
fn terminate(sandbox: &Sandbox, child: Child) -> Finished {
    sandbox.shell(&format!("kill {}", child.id()));
    child.wait_with_output().unwrap().into()
}

fn processor_ticks(child: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    let fields: Vec<_> = status.split(' ').collect();
    assert_ne!(fields[2], "Z", "the program has ended");
    fields[13..15].iter().map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}
