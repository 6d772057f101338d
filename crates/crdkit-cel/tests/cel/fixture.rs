//! The object that every test's expressions are about.

use std::sync::Arc;

use crdkit_cel::{
    CompileError, Compiler, Evaluator, Form, ListIdentity, ListShape, Shape, Signature,
};
use crdkit_formats::KubernetesVersion;
use crdkit_tree::{Value, value};

fn sized(form: Form, max_size: u64) -> Arc<Shape> {
    Arc::new(Shape { form, nullable: false, max_size })
}

fn list(items: Arc<Shape>, max_size: u64, identity: ListIdentity) -> Arc<Shape> {
    sized(Form::List(ListShape { items, identity }), max_size)
}

fn object<const N: usize>(fields: [(&str, Arc<Shape>); N]) -> Arc<Shape> {
    sized(Form::Object(fields.into_iter().collect()), 0)
}

pub fn shape() -> Arc<Shape> {
    use ListIdentity::Position;

    let (text, int) = (|| sized(Form::String, 120), || sized(Form::Int, 0));
    let (day, labels) = (|| sized(Form::Date, 12), || sized(Form::Map(text()), 5));
    let keyed =
        |keys: &[&str]| ListIdentity::Keys(keys.iter().map(|key| key.to_string()).collect());
    let port = object([("name", text()), ("number", int()), ("hosts", list(text(), 13, Position))]);
    let reference = object([("name", text()), ("namespace", text())]);
    object([
        ("text", text()),
        ("empty", text()),
        ("absent", text()),
        ("namespace", text()),
        ("nothing", Arc::new(Shape { form: Form::String, nullable: true, max_size: 120 })),
        ("count", int()),
        ("huge", int()),
        ("ratio", sized(Form::Double, 0)),
        ("port", sized(Form::IntOrString, 52)),
        ("share", sized(Form::IntOrString, 52)),
        ("at", sized(Form::DateTime, 32)),
        ("day", day()),
        ("wait", sized(Form::Duration, 32)),
        ("data", sized(Form::Bytes, 40)),
        ("slashed", sized(Form::Bytes, 40)),
        ("untyped", sized(Form::Unknown, 0)),
        ("words", list(text(), 7, Position)),
        ("numbers", list(int(), 9, Position)),
        ("tags", list(text(), 6, ListIdentity::Value)),
        ("days", list(day(), 3, ListIdentity::Value)),
        ("ports", list(port, 8, keyed(&["name"]))),
        ("refs", list(reference, 4, keyed(&["name", "namespace"]))),
        ("labels", labels()),
        ("inner", object([("day", day()), ("x-y", int()), ("labels", labels())])),
    ])
}

pub fn new() -> Value {
    value!({
        "text": "héllo wörld", "empty": "", "namespace": "web", "nothing": null,
        "count": 7, "huge": i64::MAX, "ratio": 2, "port": 80, "share": "50%",
        "at": "2024-02-29T23:30:15.123+02:00", "day": "2024-03-01", "wait": "1d 2h",
        "data": "aGk=", "slashed": "+/+/", "untyped": [1],
        "words": ["b", "a", "c", "a"], "numbers": [3, 1, 2], "tags": ["a", "b"], "days": ["2024-01-01"],
        "ports": [{"name": "a", "number": 1, "hosts": ["h"]}, {"name": "b", "number": 2, "hosts": []}],
        "refs": [{"name": "a", "namespace": "x"}, {"name": "a", "namespace": "y"}],
        "labels": {"a": "1", "b-c": "2"},
        "inner": {"day": "2024-01-01", "x-y": 2, "labels": {"k": "v"}},
    })
}

/// The same, with three lists reversed.
fn old() -> Value {
    let mut old = new();
    for name in ["numbers", "tags", "ports"] {
        let Some(Value::List(items)) = old.get_mut(name) else { continue };
        items.reverse();
    }
    old
}

/// What became of a rule that compiled.
#[derive(Debug)]
pub struct Run {
    pub result: Result<bool, String>,
    pub estimate: u64,
    pub cost: u64,
}

/// Runs `rule` on an update, as a rule that Kubernetes 1.34 has stored.
pub fn run(rule: &str) -> Result<Run, CompileError> {
    let (shape, new, old) = (shape(), new(), old());
    let compiler = Compiler::for_stored_rules(KubernetesVersion::V1_34);
    let (program, estimate) = compiler.estimate(rule, Signature::rule(&shape))?;
    let mut evaluator = Evaluator::new();
    let evaluation = evaluator.test(&program, &new, Some(&old));
    let result = evaluation.result.map_err(|error| error.to_string());
    Ok(Run { result, estimate: estimate.cost, cost: evaluation.cost })
}
