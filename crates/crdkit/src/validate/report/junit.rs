//! JUnit XML: a suite for each file, and a case for each document.

use std::io::{self, Write};

use crdkit_validator::{DocumentResult, Status};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};

use super::finding::{Finding, findings, label};
use crate::output::Output;
use crate::printable::Printable;
use crate::validate::results::{Results, leaves_unchecked};

type Xml<'a> = Writer<&'a mut Output>;

pub fn write(results: &mut Results, output: &mut Output) -> io::Result<()> {
    // The counts come first, in attributes.
    let results: Vec<_> = results.collect();
    let mut xml = Writer::new_with_indent(&mut *output, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    write_group(&mut xml, "testsuites", "crdkit", &results, |xml| {
        results.chunk_by(|one, next| one.source == next.source).try_for_each(|suite| {
            let source = Printable(suite.first().map_or("", |result| &result.source)).to_string();
            write_group(xml, "testsuite", &source, suite, |xml| {
                suite.iter().try_for_each(|result| write_case(xml, &source, result))
            })
        })
    })?;
    writeln!(output)
}

/// The element that says how a case ended, unless it passed.
fn outcome(result: &DocumentResult) -> Option<&'static str> {
    match result.status {
        Status::Valid => None,
        Status::Invalid(reason) if leaves_unchecked(reason) => Some("error"),
        Status::Invalid(_) => Some("failure"),
        Status::Skipped(_) => Some("skipped"),
    }
}

fn write_group(
    xml: &mut Xml<'_>,
    element: &str,
    name: &str,
    results: &[DocumentResult],
    write_content: impl FnOnce(&mut Xml<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let count = |wanted| {
        results.iter().filter(|result| outcome(result) == Some(wanted)).count().to_string()
    };
    xml.create_element(element)
        .with_attribute(("name", name))
        .with_attribute(("tests", results.len().to_string().as_str()))
        .with_attribute(("failures", count("failure").as_str()))
        .with_attribute(("errors", count("error").as_str()))
        .with_attribute(("skipped", count("skipped").as_str()))
        .write_inner_content(write_content)?;
    Ok(())
}

fn write_case(xml: &mut Xml<'_>, source: &str, result: &DocumentResult) -> io::Result<()> {
    let name = label(result).to_string();
    let case = BytesStart::new("testcase").with_attributes([
        ("name", name.as_str()),
        ("classname", source),
        ("file", source),
    ]);
    if outcome(result).is_none() && result.warnings.is_empty() {
        return xml.write_event(Event::Empty(case));
    }
    xml.write_event(Event::Start(case.borrow()))?;
    let (errors, warnings): (Vec<_>, Vec<_>) =
        findings(result).partition(|finding| finding.reason.is_some());
    if let Some(element) = outcome(result) {
        let element = xml.create_element(element);
        match errors.first() {
            Some(first) => element
                .with_attributes([("type", first.code()), ("message", &first.to_string())])
                .write_text_content(BytesText::new(&lines(&errors)))?,
            None => {
                let why = Printable(result.problems.first().map_or("", |problem| &problem.message));
                element.with_attribute(("message", why.to_string().as_str())).write_empty()?
            }
        };
    }
    if !warnings.is_empty() {
        xml.create_element("system-out").write_text_content(BytesText::new(&lines(&warnings)))?;
    }
    xml.write_event(Event::End(case.to_end()))
}

fn lines(findings: &[Finding<'_>]) -> String {
    let line = |finding: &Finding<'_>| format!("{}: {}: {finding}", finding.place, finding.level());
    findings.iter().map(line).collect::<Vec<_>>().join("\n")
}
