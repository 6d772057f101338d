//! Roles and their bindings.

use crate::rules::selectors::label_selector;
use crate::vocabulary::*;

const GROUP: &str = "rbac.authorization.k8s.io";

pub fn role(role: At) {
    role.at("rules")
        .each(policy_rule)
        .each(|rule| rule.filled("nonResourceURLs").forbidden("in a Role"));
}

pub fn cluster_role(role: At) {
    role.at("rules").each(policy_rule);
    role.at("aggregationRule")
        .then(|it| _ = it.required("clusterRoleSelectors").each(label_selector));
}

fn policy_rule(rule: At) {
    rule.required("verbs");
    let is_for_resources = !rule.has("nonResourceURLs");
    for key in ["apiGroups", "resources"] {
        rule.filled(key).required_if(is_for_resources, "in a rule without nonResourceURLs");
    }
    let names_resources =
        ["apiGroups", "resources", "resourceNames"].iter().any(|key| rule.has(key));
    rule.filled("nonResourceURLs").only_if(!names_resources, "in a rule that names no resources");
}

pub fn role_binding(object: At) {
    binding(object, &["Role", "ClusterRole"]);
}

pub fn cluster_role_binding(object: At) {
    binding(object, &["ClusterRole"]);
    object.at("subjects").each(|subject| {
        let is_account = subject["kind"].text() == "ServiceAccount";
        subject.filled("namespace").required_if(is_account, "for a ServiceAccount");
    });
}

fn binding(binding: At, role_kinds: &[&str]) {
    let role = binding.at("roleRef");
    role.filled("apiGroup").one_of(&[GROUP]);
    role.required("kind").one_of(role_kinds);
    role.required("name").is(PathSegment);
    binding.at("subjects").each(|subject| {
        let name = subject.required("name");
        if subject.required("kind").one_of(&["ServiceAccount", "User", "Group"]).text()
            == "ServiceAccount"
        {
            name.is(DnsSubdomain);
            subject.filled("apiGroup").forbidden("for a ServiceAccount");
        } else {
            subject.filled("apiGroup").one_of(&[GROUP]);
        }
    });
    if let Some(stored) = binding.stored() {
        binding.fixed(stored, &["roleRef"]);
    }
}
