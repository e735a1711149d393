cards:
  - name: Fox
    text: **Draw** two cards.
