format: 1
title: {en: One tap of the fire key, zh: 点一下开火键}
scene: free
duration: 1s
watch: shots
rule: |
  down = t < 0.1
  if (down) shots++
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
scenery:
  - {is: bounds, x: -65, width: 420, height: 100}
  - {is: ground}
  - {is: key, x: -65, on: down}
  - {is: turret, count: shots, speed: 330}
  - is: fault
    when: shots > 1
    text: {en: "one tap fires {shots} shots", zh: "按一下打出 {shots} 发"}
  - is: success
    when: t > 0.1
    text: {en: "one tap, one shot", zh: "按一下，打一发"}
