format: 1
title: {en: A weight from a power, zh: 用乘方算出的插值系数}
scene: free
duration: 1s
watch: x
rule: |
  keep = pow(0.4, dt * 60)
  x = lerp(x, 100, 1 - keep)
  peak = max(peak, x)
lanes:
  - {id: at20, label: 20 FPS, fps: 20}
  - {id: at60, label: 60 FPS, fps: 60}
scenery:
  - {is: bounds, x: -55, width: 290, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 100, width: 110}
  - is: fault
    when: peak > 102
    text: {en: "overshoots by {peak - 100} px, and oscillates", zh: "冲过头 {peak - 100} px，来回振荡"}
  - is: success
    when: x > 99
    text: {en: "settles on the hero", zh: "稳稳对准主角"}
