format: 1
title: {en: Mouse movement times dt, zh: 鼠标位移乘了 dt}
hint:
  en: The distance that the mouse moved in this frame already contains dt. A second dt makes aiming depend on the frame rate.
  zh: 鼠标这一帧的位移里已经包含了 dt。再乘一次，瞄准手感就随帧率而变。
link: https://github.com/RiptideNetworking/SampleFPS/issues/5
scene: free
duration: 1s
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      counts = 600 * dt  // from the mouse
      x += counts * 9 * dt
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      counts = 600 * dt  // from the mouse
      x += counts * 0.15
scenery:
  - {is: pointer, angle: x, aim: 90}
  - is: fault
    when: x > 1.15 * expected + 2
    text: {en: "turns {x / expected}× too far", zh: "转过了 {x / expected} 倍的角度"}
  - is: fault
    when: 1.15 * x + 2 < expected
    text: {en: "turns {expected / x}× too little", zh: "只转了应有角度的 1/{expected / x}"}
