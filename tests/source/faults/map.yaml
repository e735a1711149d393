map:
  size: [100, 100]
  kinds:
    - {id: city, symbol: ring}
  sites:
    - {id: suzhou, kind: city, at: [10, 10], links: [ganzhou, ganzou]}
    - {id: ganzhou, kind: cty, at: [20, 10], label: under}
    - {id: island, kind: city, at: [120, 10]}
