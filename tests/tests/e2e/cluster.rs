//! The way to the server that `cargo xtask e2e` started.

use std::env;
use std::process::Command;
use std::time::Duration;

use k8s_openapi::NamespaceResourceScope;
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::{Api, Client, Config, Resource};

/// Not `KUBECONFIG`, which may name a cluster that matters.
fn kubeconfig() -> String {
    env::var("CRDKIT_E2E_KUBECONFIG").expect("run these tests with `cargo xtask e2e`")
}

pub async fn client() -> Client {
    let kubeconfig = Kubeconfig::read_from(kubeconfig()).unwrap();
    let config = Config::from_custom_kubeconfig(kubeconfig, &KubeConfigOptions::default()).await;
    // A proxy from the environment could not reach loopback.
    let mut config = config.unwrap();
    config.proxy_url = None;
    Client::try_from(config).unwrap()
}

/// Creates a namespace, and gives the API of one of our kinds in it.
pub async fn namespace<K>(name: &str) -> Api<K>
where
    K: Resource<DynamicType = (), Scope = NamespaceResourceScope>,
{
    crate::install::crds();
    kubectl(&["create", "namespace", name]);
    Api::namespaced(client().await, name)
}

/// What kubectl prints. Panics if it fails.
pub fn kubectl(args: &[&str]) -> String {
    run(Command::new("kubectl").args(args))
}

/// What helm prints. Panics if it fails.
pub fn helm(args: &[&str]) -> String {
    run(Command::new("helm").args(args))
}

/// Waits until the CRD of that name is served.
pub fn established(crd: &str) {
    kubectl(&["wait", "--for=condition=Established", "--timeout=60s", &format!("crd/{crd}")]);
}

/// Polls until `probe` gives a value.
pub async fn eventually<T>(probe: impl AsyncFn() -> Option<T>) -> T {
    for _ in 0..600 {
        match probe().await {
            Some(value) => return value,
            None => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
    panic!("it did not happen within a minute");
}

fn run(command: &mut Command) -> String {
    // A cache of its own, since discovery changes as the tests add CRDs.
    let cache = tempfile::tempdir().unwrap();
    let output =
        command.env("KUBECONFIG", kubeconfig()).env("KUBECACHEDIR", cache.path()).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{command:?} failed:\n{stdout}{stderr}");
    stdout
}
