//! etcd and kube-apiserver on loopback, with their state in a temporary folder.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;
use tempfile::TempDir;

use super::process::{Interrupt, Process};
use super::tools::Tools;

const TOKEN: &str = "e2e";
const START_LIMIT: Duration = Duration::from_secs(120);

/// Both servers stop, and then their folder goes, when this is dropped.
pub struct ControlPlane {
    servers: Vec<Process>,
    home: TempDir,
}

impl ControlPlane {
    /// Returns once kube-apiserver is ready.
    pub fn start(tools: &Tools, interrupt: &Interrupt) -> Result<Self> {
        let [etcd_port, peer_port, api_port] = free_ports()?;
        let etcd = format!("http://127.0.0.1:{etcd_port}");
        let peer = format!("http://127.0.0.1:{peer_port}");
        let etcd_flags = [
            "--data-dir=etcd",
            "--unsafe-no-fsync",
            &format!("--listen-client-urls={etcd}"),
            &format!("--advertise-client-urls={etcd}"),
            &format!("--listen-peer-urls={peer}"),
            &format!("--initial-advertise-peer-urls={peer}"),
            &format!("--initial-cluster=default={peer}"),
        ];
        let api_flags = [
            &format!("--etcd-servers={etcd}"),
            &format!("--secure-port={api_port}"),
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.0.0.0/16",
            "--token-auth-file=tokens",
            "--authorization-mode=RBAC",
            // The server makes its own serving key, which will do for service accounts too.
            "--cert-dir=certs",
            "--service-account-key-file=certs/apiserver.key",
            "--service-account-signing-key-file=certs/apiserver.key",
            "--service-account-issuer=e2e",
        ];

        let mut this = Self { servers: Vec::new(), home: TempDir::with_prefix("crdkit-e2e-")? };
        this.write_credentials(api_port)?;
        let log = File::create(this.log())?;
        for (program, flags) in [("etcd", &etcd_flags[..]), ("kube-apiserver", &api_flags[..])] {
            let mut server = tools.command(program);
            server.args(flags).current_dir(&this.home);
            server.stdout(log.try_clone()?).stderr(log.try_clone()?);
            this.servers.push(Process::spawn(&mut server)?);
        }
        this.wait_until_ready(tools, interrupt)?;
        Ok(this)
    }

    pub fn kubeconfig(&self) -> PathBuf {
        self.home.path().join("kubeconfig")
    }

    fn log(&self) -> PathBuf {
        self.home.path().join("log")
    }

    fn write_credentials(&self, port: u16) -> Result<()> {
        let home = self.home.path();
        fs::write(home.join("tokens"), format!("{TOKEN},admin,admin,system:masters\n"))?;
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "e2e",
            "contexts": [{"name": "e2e", "context": {"cluster": "e2e", "user": "admin"}}],
            "users": [{"name": "admin", "user": {"token": TOKEN}}],
            "clusters": [{"name": "e2e", "cluster": {
                "server": format!("https://127.0.0.1:{port}"),
                "certificate-authority": home.join("certs/apiserver.crt").to_string_lossy(),
            }}],
        });
        Ok(fs::write(self.kubeconfig(), kubeconfig.to_string())?)
    }

    fn wait_until_ready(&mut self, tools: &Tools, interrupt: &Interrupt) -> Result<()> {
        let deadline = Instant::now() + START_LIMIT;
        let mut probe = tools.command("kubectl");
        probe.args(["get", "--raw=/readyz", "--request-timeout=5s"]);
        probe.arg("--kubeconfig").arg(self.kubeconfig());
        while !probe.output()?.status.success() {
            interrupt.pause()?;
            let mut statuses = self.servers.iter_mut().map(Process::exit_status);
            if statuses.any(|status| !matches!(status, Ok(None))) || Instant::now() > deadline {
                let log = fs::read_to_string(self.log())?;
                let lines: Vec<_> = log.lines().collect();
                let tail = lines[lines.len().saturating_sub(20)..].join("\n");
                bail!("the control plane did not start. Its log ends:\n{tail}");
            }
        }
        Ok(())
    }
}

/// Holds each port until all are chosen, so that they differ.
fn free_ports<const N: usize>() -> Result<[u16; N]> {
    let mut ports = [0; N];
    let mut held = Vec::new();
    for port in &mut ports {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        *port = listener.local_addr()?.port();
        held.push(listener);
    }
    Ok(ports)
}
