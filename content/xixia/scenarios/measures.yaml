# What the simulations count as a rival's chance to attack a ritual.

scenarios:
  - name: A rival with the steps to reach an army has a chance
    given:
      - seat_players
      - {deploy: p1, at: helan}
      - {deploy: p1, at: suzhou}
      - {deploy: p2, at: shandan, supplies: 2}
      - {set: p1.vigil, to: true}
    when: [{take_actions: p2}]
    then:
      - p1.ritual_rivals == [p2] and p1.ritual_attacks == 0

  - name: A rival who is a step short has none, and nor has one beside the mountain
    given:
      - seat_players
      - {deploy: p1, at: helan}
      - {deploy: p1, at: suzhou}
      - {deploy: p2, at: shandan, supplies: 1}
      - {deploy: p2, at: shunzhou}
      - {set: p1.vigil, to: true}
    when: [{take_actions: p2}]
    then:
      - not p1.ritual_rivals

  - name: An attack that Caltrops cancel was still a chance
    given:
      - face_off
      - {set: p2.vigil, to: true}
      - {put: iron_caltrops, in: p2.traps}
    when: [charge]
    choices:
      - p2: "yes"
    then:
      - p2.ritual_rivals == [p1] and p2.ritual_attacks == 1 and game.battles == 0
