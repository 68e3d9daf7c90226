format: 1
title: {en: A busy second in your engine, zh: 引擎里繁忙的一秒}
scene: free
duration: 3s
lanes:
  - {id: calm, label: {en: Calm, zh: 空闲}, fps: 60}
  - id: busy
    label: {en: Busy, zh: 繁忙}
    fps: [{at: 0, value: 60}, {at: 1s, value: 10}, {at: 2s, value: 60}]
scenery:
  - {is: bounds, width: 660, height: 100}
  - {is: ground}
  - {is: flag, x: 540}
  - {is: block, x: x}
  - is: fault
    when: x > 180 * real + 20
    text: {en: "{round(x - 180 * real)} px ahead", zh: "超前 {round(x - 180 * real)} px"}
  - is: fault
    when: x < 180 * real - 20
    text: {en: "{round(180 * real - x)} px behind", zh: "落后 {round(180 * real - x)} px"}
  - is: success
    when: x > 0
    text: {en: on time, zh: 准时}
