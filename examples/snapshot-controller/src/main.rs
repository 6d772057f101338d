//! Runs the example controller on one namespace of the cluster in the current kubeconfig.

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let namespace = std::env::args().nth(1).ok_or("usage: snapshot-controller NAMESPACE")?;
    snapshot_controller::run(kube::Client::try_default().await?, &namespace).await;
    Ok(())
}
