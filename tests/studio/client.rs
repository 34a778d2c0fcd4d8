//! The real server in a temporary folder, and a client that speaks as its page does.

use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::common::Desk;

pub const SEED: &str = "title: Sums\nseed: 7\nomit: front_matter\n\
    sections: [{ level: easy, size: 6x6, count: 3 }]\n";

pub type Files = Vec<(String, Vec<u8>)>;

pub struct Studio {
    process: Child,
    /// As in `127.0.0.1:50000`.
    pub host: String,
    /// The page's path, with the secret.
    pub path: String,
}

impl Studio {
    pub fn start(desk: &Desk, seed_file: &str) -> Self {
        let mut command = desk.command(&format!("studio {seed_file} --no-open"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = url.split('#').next().unwrap();
        let (host, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { process, host: host.into(), path: format!("/{path}") }
    }

    /// The status and body of a request that is sent exactly as it is given.
    pub fn raw(&self, line: &str, headers: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let mut socket = std::net::TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        socket.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut reply = Vec::new();
        socket.read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&reply[9..12]).parse().unwrap(), reply.split_off(body))
    }

    /// The headers that a browser sends for the studio's page.
    pub fn own_headers(&self) -> String {
        format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host)
    }

    pub fn post(&self, route: &str, body: Value, files: &[(&str, &[u8])]) -> (Value, Files) {
        let lengths: Vec<_> = files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
        let mut message = format!("{}\n", json!({ "body": body, "files": lengths })).into_bytes();
        files.iter().for_each(|(_, bytes)| message.extend(*bytes));
        self.message(&format!("POST {}api/{route}", self.path), &message)
    }

    pub fn asset(&self, name: &str) -> (Value, Files) {
        self.message(&format!("GET {}assets/{name}", self.path), &[])
    }

    fn message(&self, line: &str, message: &[u8]) -> (Value, Files) {
        let (status, reply) = self.raw(line, &self.own_headers(), message);
        assert_eq!(status, 200, "{line}: {}", String::from_utf8_lossy(&reply));
        let (head, mut rest) =
            reply.split_at(reply.iter().position(|&it| it == b'\n').unwrap() + 1);
        let mut head: Value = serde_json::from_slice(head).unwrap();
        let files: Vec<(String, usize)> = serde_json::from_value(head["files"].take()).unwrap();
        let file = |(name, length)| (name, rest.split_off(..length).unwrap().to_vec());
        (head["body"].take(), files.into_iter().map(file).collect())
    }

    #[track_caller]
    pub fn ask(&self, request: Value, files: &[(&str, &[u8])]) -> (Value, Files) {
        let (mut reply, files) = self.post("ask/job", request, files);
        assert!(reply["problem"].is_null(), "{reply}");
        (reply["answer"].take(), files)
    }

    /// A request that must be refused with these words.
    #[track_caller]
    pub fn refuses(&self, request: Value, files: &[(&str, &[u8])], words: &str) -> Value {
        let problem = self.post("ask/job", request, files).0["problem"].take();
        assert!(problem.to_string().contains(words), "no `{words}` in {problem}");
        problem
    }

    /// Previews a seed file, and saves it with its lock over `was`. Gives what it saved.
    pub fn settle(&self, seed: &str, was: &Value) -> Value {
        let draft = json!({ "seed": seed, "lock": was["lock"] });
        let preview = self.ask(json!({ "ask": "preview", "draft": draft }), &[]).0;
        let next = json!({ "seed": seed, "lock": preview["lock"] });
        assert_eq!(self.post("save", json!({ "next": next, "was": was }), &[]).0, Value::Null);
        next
    }

    pub fn load(&self) -> Value {
        self.post("load", Value::Null, &[]).0
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn preview(seed: &str) -> Value {
    json!({ "ask": "preview", "draft": { "seed": seed } })
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Every file below a folder, named from it.
pub fn listed(folder: &std::path::Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = listed(&entry.path());
            names.extend(inner.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// The puzzles that a lock has in its book, in order.
pub fn grids(lock: &Value) -> Vec<&str> {
    let lines = lock.as_str().unwrap().lines().filter(|line| line.starts_with("puzzle "));
    lines.filter_map(|line| line.split(' ').find(|word| word.contains('/'))).collect()
}
