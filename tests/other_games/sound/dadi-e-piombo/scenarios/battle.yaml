title: Battle
summary: Rout the enemy and keep your losses low.
setup: Deploy as usual.
scoring:
  inputs:
    army: {label: Army value, range: 1+, default: 30}
    lost: {label: Value lost}
    routed: {label: Routed, type: yes/no}
  require:
    - that: lost <= army
      otherwise: An army cannot lose more than it has.
  values:
    loss: {label: Loss in per cent, gives: round(100 * lost / army)}
    points:
      label: Points
      first:
        - {label: Both routed, if: a.routed and b.routed, gives: 70}
        - {label: Routed the enemy, if: opponent.routed, gives: 130 - loss}
        - {label: Was routed, if: routed, gives: opponent.loss}
        - {label: Nobody routed, gives: 20 + opponent.loss}
  winner: points
examples:
  - published: yes
    a: {army: 34, lost: 9}
    b: {army: 30, routed: yes}
    expect: {points: [104, 26]}
