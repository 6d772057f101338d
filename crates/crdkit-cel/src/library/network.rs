//! IP addresses and networks. Unlike most of Kubernetes, these take no leading zeros.

use std::net::IpAddr;

use ipnet::IpNet;

use super::overload::{global, method};
use super::{Call, Overload};
use crate::EvalError;
use crate::check::Type::{Bool, Cidr, Int, Ip, String};
use crate::cost::Cost::{Parse, Within};
use crate::value::{Result, Value};

pub(super) static OVERLOADS: &[Overload] = &[
    global("isIP", &[String], Bool, |call| Ok(parse_ip(call[0].text()?).is_ok().into()))
        .costs(Parse(1)),
    global("ip", &[String], Ip, |call| Ok(Value::Ip(call.arena.keep(parse_ip(call[0].text()?)?))))
        .costs(Parse(1)),
    global("ip.isCanonical", &[String], Bool, |call| {
        Ok((parse_ip(call[0].text()?)?.to_string() == call[0].text()?).into())
    })
    .costs(Parse(2)),
    method("family", &[Ip], Int, |call| {
        Ok(Value::Int(if call[0].ip()?.is_ipv4() { 4 } else { 6 }))
    }),
    method("isUnspecified", &[Ip], Bool, |call| Ok(call[0].ip()?.is_unspecified().into())),
    method("isLoopback", &[Ip], Bool, |call| Ok(call[0].ip()?.is_loopback().into())),
    method("isLinkLocalUnicast", &[Ip], Bool, |call| {
        Ok(is_link_local_unicast(call[0].ip()?).into())
    }),
    method("isLinkLocalMulticast", &[Ip], Bool, |call| {
        Ok(is_link_local_multicast(call[0].ip()?).into())
    }),
    method("isGlobalUnicast", &[Ip], Bool, |call| Ok(is_global_unicast(call[0].ip()?).into())),
    global("isCIDR", &[String], Bool, |call| Ok(parse_cidr(call[0].text()?).is_ok().into()))
        .costs(Parse(1)),
    global("cidr", &[String], Cidr, |call| {
        Ok(Value::Cidr(call.arena.keep(parse_cidr(call[0].text()?)?)))
    })
    .costs(Parse(1)),
    method("ip", &[Cidr], Ip, |call| Ok(Value::Ip(call.arena.keep(call[0].cidr()?.addr())))),
    method("masked", &[Cidr], Cidr, |call| {
        Ok(Value::Cidr(call.arena.keep(call[0].cidr()?.trunc())))
    }),
    method("prefixLength", &[Cidr], Int, |call| {
        Ok(Value::Int(call[0].cidr()?.prefix_len().into()))
    }),
    method("containsIP", &[Cidr, String], Bool, contains_ip)
        .costs(Within { network: false, parsed: true }),
    method("containsIP", &[Cidr, Ip], Bool, contains_ip)
        .costs(Within { network: false, parsed: false }),
    method("containsCIDR", &[Cidr, String], Bool, contains_cidr)
        .costs(Within { network: true, parsed: true }),
    method("containsCIDR", &[Cidr, Cidr], Bool, contains_cidr)
        .costs(Within { network: true, parsed: false }),
];

/// An IPv4 address written as IPv6 is refused.
fn parse_ip(text: &str) -> Result<'static, IpAddr> {
    let address = text.parse().ok().filter(|address: &IpAddr| address.to_canonical() == *address);
    address.ok_or(&EvalError::Refused("a string is not an IP address"))
}

fn parse_cidr(text: &str) -> Result<'static, IpNet> {
    let network = text.split_once('/').and_then(|(address, length)| {
        let length =
            length.parse().ok().filter(|_| length == "0" || !length.starts_with(['0', '+']))?;
        IpNet::new(parse_ip(address).ok()?, length).ok()
    });
    network.ok_or(&EvalError::Refused("a string is not a network in CIDR form"))
}

fn contains_ip<'a>(call: &Call<'a>) -> Result<'a> {
    let address = if let Value::String(text) = call[1] { parse_ip(text)? } else { call[1].ip()? };
    Ok(call[0].cidr()?.contains(&address).into())
}

fn contains_cidr<'a>(call: &Call<'a>) -> Result<'a> {
    let network =
        if let Value::String(text) = call[1] { parse_cidr(text)? } else { call[1].cidr()? };
    Ok(call[0].cidr()?.contains(&network).into())
}

fn is_link_local_unicast(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_link_local(),
        IpAddr::V6(address) => address.is_unicast_link_local(),
    }
}

fn is_link_local_multicast(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => matches!(address.octets(), [224, 0, 0, _]),
        IpAddr::V6(address) => address.segments()[0] & 0xff0f == 0xff02,
    }
}

/// In Go's sense, which takes in private addresses.
fn is_global_unicast(address: IpAddr) -> bool {
    !(address.is_unspecified()
        || address.is_loopback()
        || address.is_multicast()
        || is_link_local_unicast(address)
        || address == std::net::Ipv4Addr::BROADCAST)
}
