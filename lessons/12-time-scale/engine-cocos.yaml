format: 1
title: {en: A monster in slow motion, zh: 慢动作里的怪物}
duration: 3s
fps: 60
lanes:
  - {id: game, label: {en: Slow motion at 0.25, zh: 0.25 倍慢动作}}
scenery:
  - {is: bounds, width: 820, height: 100}
  - {is: ground}
  - {is: flag, x: 195}
  - {is: block, x: x}
  - is: fault
    when: abs(65 * real - x) > 20
    text: {en: "{abs(65 * real - x)} px ahead", zh: "超前 {abs(65 * real - x)} px"}
  - is: success
    when: real > 0.2
    text: {en: on time, zh: 准时}
