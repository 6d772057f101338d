use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;

use crate::crd::{self, Crd};
use crate::render::{self, Chart};
use crate::{Error, Kind, KubernetesVersion, Output, check};

type Patch = Box<dyn Fn(&mut CustomResourceDefinition)>;

/// Turns a list of kinds into files.
pub struct Generator {
    chart: Chart,
    kinds: Vec<Kind>,
    patches: Vec<Patch>,
    pub(crate) kubernetes_version: KubernetesVersion,
    max_description_len: Option<usize>,
    allow_large_crds: bool,
}

impl Generator {
    /// A generator for `kinds`, usually from [`kinds!`](crate::kinds), whose Helm chart has the given
    /// name and semantic version. Types of one group and plural become versions of one CRD.
    pub fn new(chart_name: &str, chart_version: &str, kinds: impl Into<Vec<Kind>>) -> Self {
        let mut kinds = kinds.into();
        kinds.sort_by(|a, b| crd_name(a).cmp(&crd_name(b)));
        Self {
            chart: Chart { name: chart_name.into(), version: chart_version.into() },
            kinds,
            patches: Vec::new(),
            kubernetes_version: KubernetesVersion::default(),
            max_description_len: None,
            allow_large_crds: false,
        }
    }

    /// Edits each CRD before it is checked, for what a derive cannot say, such as `spec.conversion`.
    #[must_use]
    pub fn patch(mut self, patch: impl Fn(&mut CustomResourceDefinition) + 'static) -> Self {
        self.patches.push(Box::new(patch));
        self
    }

    /// The release whose server must accept the CRDs. The default is the newest supported one.
    #[must_use]
    pub fn kubernetes_version(mut self, version: KubernetesVersion) -> Self {
        self.kubernetes_version = version;
        self
    }

    /// Cuts each description to at most this many bytes, at a sentence if it can. 0 removes them all.
    #[must_use]
    pub fn max_description_len(mut self, bytes: usize) -> Self {
        self.max_description_len = Some(bytes);
        self
    }

    /// Accepts a CRD that is too large for client-side `kubectl apply`.
    #[must_use]
    pub fn allow_large_crds(mut self) -> Self {
        self.allow_large_crds = true;
        self
    }

    /// Checks the kinds and renders every file, in memory. The same kinds give the same bytes.
    pub fn render(&self) -> Result<Output, Error> {
        let (mut crds, mut problems) = (Vec::new(), Vec::new());
        for versions in self.kinds.chunk_by(|a, b| crd_name(a) == crd_name(b)) {
            match self.checked_crd(versions) {
                Ok(crd) => crds.push(crd),
                Err(Error::Problems(more)) => problems.extend(more),
                Err(other) => return Err(other),
            }
        }
        Error::if_any(problems)?;
        Ok(Output {
            files: render::files(&crds, &self.chart)?,
            warnings: crds.iter().flat_map(Crd::conversion_warnings).collect(),
        })
    }

    /// Each step relies on the checks before it having passed.
    fn checked_crd<'a>(&self, versions: &'a [Kind]) -> Result<Crd<'a>, Error> {
        Error::if_any(versions.iter().flat_map(check::shapes::problems).collect())?;

        let mut merged = crd::merge(versions).map_err(|problem| Error::Problems(vec![problem]))?;
        self.patches.iter().for_each(|patch| patch(&mut merged));
        let crd = Crd::tidied(&merged, versions, self.max_description_len)?;
        Error::if_any(check::server::problems(&crd, self.kubernetes_version))?;

        let decoding = crd.versions().flat_map(|it| check::decoding::problems(it.kind, it.schema));
        let size = check::size::problem(&crd).filter(|_| !self.allow_large_crds);
        Error::if_any(decoding.chain(size).collect())?;
        Ok(crd)
    }
}

fn crd_name(kind: &Kind) -> (&str, &str) {
    (&kind.resource.group, &kind.resource.plural)
}
