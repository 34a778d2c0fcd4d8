//! A running `kakuro serve`, and a client that stays connected to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::Agent;
use ureq::http::Response;

pub struct Site {
    server: Child,
    pub url: String,
    pub agent: Agent,
}

impl Site {
    /// Runs a `kakuro serve` command on a free port, until dropped.
    pub fn start(mut serve: Command) -> Self {
        serve.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = serve.spawn().unwrap();
        let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let config = Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { server, url, agent: config.build().into() }
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        read(self.agent.get(format!("{}{path}", self.url)).call().unwrap())
    }

    pub fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        let request = self.agent.post(format!("{}{path}", self.url));
        read(request.content_type("application/json").send(body.to_string()).unwrap())
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

/// The status, and the body as JSON or else as a string.
fn read(mut response: Response<ureq::Body>) -> (u16, Value) {
    let text = response.body_mut().read_to_string().unwrap();
    (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(Value::String(text)))
}
