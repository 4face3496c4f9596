//! Receives the extension's POST requests, on loopback only.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use messages::say;

use super::Task;

pub const DEFAULT_PORT: u16 = 10045;
const MAX_HEAD_BYTES: u64 = 16 << 10;
const MAX_BODY_BYTES: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(5);
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// Gives the port, and for each request its task, or why it was refused.
pub fn listen(port: u16) -> Result<(u16, Receiver<Result<Task>>)> {
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(say!(import.port_in_use, port)),
        result => result.with_context(|| say!(import.cannot_listen, port))?,
    };
    let port = listener.local_addr()?.port();
    let (sender, tasks) = mpsc::channel();
    // `localhost` may mean either address, and not every machine has the second.
    for listener in [listener].into_iter().chain(TcpListener::bind((Ipv6Addr::LOCALHOST, port))) {
        let sender = sender.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A thread each, so that a silent client delays nobody.
                let sender = sender.clone();
                let _ = std::thread::Builder::new().spawn(move || serve(&stream, &sender));
            }
        });
    }
    Ok((port, tasks))
}

/// An HTTP status, and the reason.
type Refusal = (&'static str, String);

fn serve(mut stream: &TcpStream, tasks: &Sender<Result<Task>>) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let (task, status, reason) = match receive(stream) {
        Ok(task) => (Ok(task), "200 OK", String::new()),
        Err((status, reason)) => {
            (Err(anyhow!(say!(import.refused_request, reason))), status, reason)
        }
    };
    let _ = tasks.send(task);
    let length = reason.len();
    let headers = format!(
        "Content-Type: text/plain; charset=utf-8\r\nContent-Length: {length}\r\nConnection: close"
    );
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{reason}").as_bytes())?;
    // Closing with data unread would reset the connection before the client sees the reply.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(4 * MAX_BODY_BYTES), &mut io::sink()).map(drop)
}

fn receive(mut stream: &TcpStream) -> Result<Task, Refusal> {
    let bad = |cause: &dyn std::fmt::Display| ("400 Bad Request", cause.to_string());
    let mut reader = BufReader::new(stream).take(MAX_HEAD_BYTES);
    let mut head = Vec::new();
    while reader.read_until(b'\n', &mut head).map_err(|error| bad(&error))? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(&head).map_err(|error| bad(&error))?.is_partial() {
        return Err(bad(&say!(import.broken_head)));
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value))
    };

    if let Some(origin) =
        header("Origin").filter(|o| !EXTENSION_ORIGINS.iter().any(|start| o.starts_with(start)))
    {
        return Err(("403 Forbidden", say!(import.from_web_page, origin = format!("{origin:?}"))));
    }
    if request.method != Some("POST") {
        return Err(("405 Method Not Allowed", say!(import.not_post)));
    }
    let Some(length) = header("Content-Length").and_then(|length| length.parse::<u64>().ok())
    else {
        return Err(("411 Length Required", say!(import.no_length)));
    };
    if length > MAX_BODY_BYTES {
        let reason = say!(import.body_too_large, most = MAX_BODY_BYTES >> 20);
        return Err(("413 Content Too Large", reason));
    }
    if header("Expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|error| bad(&error))?;
    }
    reader.set_limit(length);
    let mut body = Vec::new();
    reader.read_to_end(&mut body).map_err(|error| bad(&error))?;
    serde_json::from_slice(&body).map_err(|error| bad(&say!(import.not_companion, error)))
}
