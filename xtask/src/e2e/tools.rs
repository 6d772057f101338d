//! Finds or installs the programs that the tests run.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

const KUBERNETES: &str = "1.34.3";
const PROGRAMS: [&str; 4] = ["etcd", "kube-apiserver", "kubectl", "helm"];
const HOW_TO_GET_THEM: &str = "\
The tests need etcd, kube-apiserver 1.34, kubectl and helm. Do one of these:
  - put micromamba on PATH, and this task installs them from conda-forge
  - set KUBEBUILDER_ASSETS to a folder that holds them (`setup-envtest use 1.34.x -p path` prints
    one with all but helm, which may be on PATH)";

/// A `PATH` on which all of [`PROGRAMS`] are found.
pub struct Tools(OsString);

impl Tools {
    pub fn find_or_install() -> Result<Self> {
        let folder = match env::var_os("KUBEBUILDER_ASSETS").filter(|folder| !folder.is_empty()) {
            Some(folder) => path::absolute(folder)?,
            None => install()?,
        };
        let mut folders = vec![folder.clone()];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        for program in PROGRAMS {
            ensure!(
                folders.iter().any(|folder| folder.join(program).is_file()),
                "{program} is neither in {} nor on PATH\n\n{HOW_TO_GET_THEM}",
                folder.display(),
            );
        }
        Ok(Self(env::join_paths(folders)?))
    }

    pub fn search_path(&self) -> &OsStr {
        &self.0
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", &self.0);
        command
    }
}

/// Installs into the user's cache, once, and returns the folder of the programs.
fn install() -> Result<PathBuf> {
    let home = env::home_dir().context("there is no home folder to install into")?;
    let prefix = home.join(format!(".cache/k8s-{KUBERNETES}"));
    let folder = prefix.join("bin");
    if PROGRAMS.iter().all(|program| folder.join(program).is_file()) {
        return Ok(folder);
    }
    eprintln!("Installing Kubernetes {KUBERNETES} into {}", prefix.display());
    let installed = Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(&prefix)
        .args(["server", "client"].map(|part| format!("kubernetes-{part}={KUBERNETES}")))
        .args(["etcd", "kubernetes-helm"])
        .status();
    ensure!(
        installed.is_ok_and(|status| status.success()),
        "micromamba is absent or failed\n\n{HOW_TO_GET_THEM}"
    );
    Ok(folder)
}
