//! TCP over IPv4. A negative result is a negated error number. Read and close a socket as a file.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fd::OwnedFd;
use rustix::io::{Result, retry_on_intr};
use rustix::net::{self, AddressFamily, SendFlags, Shutdown, SocketAddrV4, SocketFlags, SocketType, sockopt};

use super::console::borrow;
use super::status::{descriptor, done, status};
use crate::thread::Thread;

fn new_socket() -> Result<OwnedFd> {
    net::socket_with(AddressFamily::INET, SocketType::STREAM, SocketFlags::CLOEXEC, None)
}

fn endpoint(address: u32, port: u32) -> SocketAddrV4 {
    SocketAddrV4::new(address.into(), port as u16)
}

#[unsafe(no_mangle)]
extern "C" fn ark_socket_listen(address: u32, port: u32, backlog: i32) -> i64 {
    descriptor(new_socket().and_then(|socket| {
        sockopt::set_socket_reuseaddr(&socket, true)?;
        net::bind(&socket, &endpoint(address, port))?;
        net::listen(&socket, backlog).map(|()| socket)
    }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_socket_connect(thread: &mut Thread, address: u32, port: u32) -> i64 {
    ark_socket_connect_within(thread, address, port, 0)
}

/// Fails with `EINPROGRESS` after so many milliseconds, unless that is 0.
#[unsafe(no_mangle)]
extern "C" fn ark_socket_connect_within(thread: &mut Thread, address: u32, port: u32, milliseconds: u32) -> i64 {
    descriptor(thread.in_system(|| {
        let (socket, limit) = (new_socket()?, core::time::Duration::from_millis(milliseconds.into()));
        sockopt::set_socket_timeout(&socket, sockopt::Timeout::Send, Some(limit).filter(|it| !it.is_zero()))?;
        net::connect(&socket, &endpoint(address, port))?;
        sockopt::set_socket_timeout(&socket, sockopt::Timeout::Send, None).map(|()| socket)
    }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_socket_keep_alive(socket: i32, is_on: bool) -> i64 {
    done(sockopt::set_socket_keepalive(borrow(socket), is_on))
}

#[unsafe(no_mangle)]
extern "C" fn ark_socket_accept(thread: &mut Thread, listener: i32) -> i64 {
    descriptor(thread.in_system(|| retry_on_intr(|| net::accept_with(borrow(listener), SocketFlags::CLOEXEC))))
}

/// One end of the socket, as its address shifted above its 16-bit port.
#[unsafe(no_mangle)]
extern "C" fn ark_socket_endpoint(socket: i32, is_remote: bool) -> i64 {
    let found = if is_remote { net::getpeername(borrow(socket)) } else { net::getsockname(borrow(socket)).map(Some) };
    let found = found.map(|address| address.and_then(|it| SocketAddrV4::try_from(it).ok()));
    status(found.map(|it| it.map_or(0, |it| i64::from(it.ip().to_bits()) << 16 | i64::from(it.port()))))
}

/// Gives how many bytes were sent, and never raises `SIGPIPE`.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_socket_send(thread: &mut Thread, socket: i32, bytes: *const u8, length: u32) -> i64 {
    // SAFETY: the caller passes part of an array.
    let bytes = unsafe { core::slice::from_raw_parts(bytes, length as usize) };
    status(
        thread
            .in_system(|| retry_on_intr(|| net::send(borrow(socket), bytes, SendFlags::NOSIGNAL)))
            .map(|it| it as i64),
    )
}

/// Gives 1 once there is something to read or accept, or 0 after so many milliseconds.
#[unsafe(no_mangle)]
extern "C" fn ark_socket_await(thread: &mut Thread, socket: i32, milliseconds: u32) -> i64 {
    let timeout = Timespec { tv_sec: (milliseconds / 1000).into(), tv_nsec: (milliseconds % 1000 * 1_000_000).into() };
    let wait = || poll(&mut [PollFd::from_borrowed_fd(borrow(socket), PollFlags::IN)], Some(&timeout));
    status(thread.in_system(|| retry_on_intr(wait)).map(|ready| ready as i64))
}

/// Ends reading (0), writing (1) or both (2), which also wakes a thread that is blocked on the socket.
#[unsafe(no_mangle)]
extern "C" fn ark_socket_shutdown(socket: i32, direction: u32) -> i64 {
    done(net::shutdown(borrow(socket), [Shutdown::Read, Shutdown::Write, Shutdown::Both][direction as usize % 3]))
}

#[unsafe(no_mangle)]
extern "C" fn ark_socket_no_delay(socket: i32, is_on: bool) -> i64 {
    done(sockopt::set_tcp_nodelay(borrow(socket), is_on))
}
