use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

/// An HTTP server on loopback that gives prepared answers in turn, and then repeats the last.
pub struct Server {
    pub host: String,
    requests: Arc<Mutex<Vec<String>>>,
}

pub fn answer(status: u16, headers: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {length}\r\n{headers}\r\n{body}"
    )
}

impl Server {
    pub fn start(answers: &[String]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { host: listener.local_addr().unwrap().to_string(), requests: Arc::default() };
        let (answers, requests) = (answers.to_vec(), Arc::clone(&server.requests));
        thread::spawn(move || {
            for (turn, stream) in listener.incoming().enumerate() {
                let mut stream = stream.unwrap();
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                requests.lock().unwrap().push(head.join("\n"));
                let _ = stream.write_all(answers[turn.min(answers.len() - 1)].as_bytes());
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("http://{}/catalog", self.host)
    }

    /// The head of each request so far.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}
