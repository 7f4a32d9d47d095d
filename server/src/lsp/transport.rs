//! Standard input and output for the server.
//!
//! tokio's own hand each read, write and flush to another thread and wait for it, which takes as long as a hover does.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::os::fd::AsFd;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::mpsc;

/// A thread reads ahead without limit, so a client that writes before it reads never waits for us.
pub struct Input {
    chunks: mpsc::UnboundedReceiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
}

impl Input {
    pub fn start() -> io::Result<Input> {
        let (sender, chunks) = mpsc::unbounded_channel();
        std::thread::Builder::new().name("input".to_owned()).spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            loop {
                match io::stdin().read(&mut buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(length @ 1..) if sender.send(buffer[..length].to_vec()).is_ok() => {}
                    _ => break,
                }
            }
        })?;
        Ok(Input { chunks, current: Cursor::default() })
    }
}

impl AsyncRead for Input {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = Cursor::new(ready!(self.chunks.poll_recv(context)).unwrap_or_default());
        }
        Pin::new(&mut self.current).poll_read(context, into)
    }
}

/// Writes at once, with no buffer. It blocks only while the client is not reading.
pub struct Output(File);

impl Output {
    pub fn open() -> io::Result<Output> {
        Ok(Output(io::stdout().as_fd().try_clone_to_owned()?.into()))
    }
}

impl AsyncWrite for Output {
    fn poll_write(mut self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Poll::Ready(self.0.write_all(bytes).map(|()| bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
