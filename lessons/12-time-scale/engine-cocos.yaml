format: 1
title: {en: A monster in slow motion, zh: 慢动作里的怪物}
duration: 3s
fps: 60
lanes:
  - {id: game, label: {en: Slow motion at 0.25, zh: 0.25 倍慢动作}}
scenery:
  - {is: bounds, width: 820, height: 250}
  - {is: ground}
  - {is: flag, x: 195}
  - {is: block, x: x}
  - {is: ledge, x: -20, y: 130, width: 860, height: 10}
  - {is: flag, x: 195, y: 130}
  - {is: block, x: 65 * real, y: 130}
  - {is: label, x: 400, y: 215, text: {en: As it should move, zh: 本该这样移动}}
  - is: fault
    when: abs(65 * real - x) > 20
    text: {en: "{abs(65 * real - x)} px ahead", zh: "超前 {abs(65 * real - x)} px"}
  - is: success
    when: real > 0.2
    text: {en: on time, zh: 准时}
