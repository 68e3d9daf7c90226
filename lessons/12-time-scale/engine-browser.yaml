format: 1
title: {en: A menu during slow motion, zh: 慢动作时的菜单}
duration: 3s
fps: 60
lanes:
  - {id: game, label: {en: Slow motion at 0.25, zh: 0.25 倍慢动作}}
scenery:
  - {is: bounds, width: 820, height: 250}
  - {is: ground}
  - {is: flag, x: 780}
  - {is: block, x: x}
  - {is: ledge, x: -20, y: 130, width: 860, height: 10}
  - {is: flag, x: 780, y: 130}
  - {is: block, x: 260 * real, y: 130}
  - {is: label, x: 400, y: 215, text: {en: As it should move, zh: 本该这样移动}}
  - is: fault
    when: abs(260 * real - x) > 20
    text: {en: "{abs(260 * real - x)} px behind", zh: "落后 {abs(260 * real - x)} px"}
  - is: success
    when: real > 0.2
    text: {en: on time, zh: 准时}
