# These wait aside until their profession's venue is activated.
cards:
  - id: cast_out
    name: {zh: 同是天涯人, en: Cast Out}
    type: venue_action
    profession: outcast
    tags: [kept, accuses]    # Kept: goes to its owner's hand, not into the deck.
    icon: gate
    variants: [{copies: 2, colour: black}]
    flavor: {zh: 也该让你看看城墙的另一面。, en: Come and see the wall from the other side.}
    target: another_player
    do:
      - {give: guilty, to: target, count: 2}
      - {lose_all: weary}

  - id: panacea
    name: {zh: 万灵药, en: Panacea}
    type: venue_action
    profession: physician
    tags: [draws]
    icon: mortar
    flavor: {zh: 除了那一种病。, en: Good for every ill but one.}
    target: any_player
    do:
      - {cleanse: target}
      - {draw: 1}

  - id: blood_contract
    name: {zh: 血契悬赏, en: Blood Contract}
    type: venue_action
    profession: assassin
    tags: [draws]
    icon: dagger
    variants: [{copies: 3, colour: black}]
    flavor: {zh: 谁捡到，谁动手。, en: Payable to the bearer.}
    target: another_player
    do:
      - {give: wounded, to: target}
      - {draw: 2}

  - id: caravan
    name: {zh: 商队, en: Caravan}
    type: venue_action
    profession: merchant
    tags: [draws]
    icon: coins
    flavor: {zh: 路断了，价钱就好了。, en: Bad roads make good prices.}
    do:
      - {draw: 2}
      - {each: neighbour, do: [{draw: 1, who: it}]}

  - id: backward_glance
    name: {zh: 回眸, en: Backward Glance}
    type: venue_action
    profession: dancer
    icon: mask
    flavor: {zh: 面具只摘下了一瞬。, en: The mask slips for just a moment.}
    target: another_player
    do:
      - {charm: target}
      - {surrender_card: you, who: target}

  - id: star_chart
    name: {zh: 星图, en: Star Chart}
    type: venue_action
    profession: astrologer
    icon: telescope
    tags: [draws]
    variants: [{copies: 3, colour: white}]
    flavor: {zh: 每个人都在上面。, en: Everyone is on it somewhere.}
    do:
      - {draw: 1}
      - foresee
