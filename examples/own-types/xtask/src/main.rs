use crdkit_gen::{Generator, kinds};

fn main() -> std::process::ExitCode {
    Generator::new("widget-crds", "0.1.0", kinds![widget_api::Widget])
        // A PodTemplateSpec's full descriptions are too large for `kubectl apply`.
        .max_description_len(120)
        .main()
}
