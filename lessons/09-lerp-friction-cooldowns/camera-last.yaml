format: 1
title: {en: The camera after the hero, zh: 相机在主角之后更新}
scene: free
duration: 2s
watch: lag
designFps: 1000
rule: |
  hero += 900 * dt
  camera = hero
  lag = hero - camera
lanes:
  - {id: steady, label: {en: Steady frames, zh: 帧时间均匀}, fps: 50}
  - id: uneven
    label: {en: Uneven frames, zh: 帧时间波动}
    frames: [10ms, 40ms, 20ms, 35ms, 15ms, 30ms, 10ms, 40ms]
scenery:
  - {is: bounds, x: -110, width: 180, height: 100}
  - {is: ground}
  # Places are measured from the hero, so the picture runs along with the hero.
  - {is: camera, x: -lag, hero: 0, width: 130}
  - {is: fault, lane: steady, when: lag > 0.5, text: {en: "always {lag} px behind", zh: "总是落后 {lag} px"}}
  - {is: fault, lane: uneven, when: lag > 0.5, text: {en: the hero shakes in the picture, zh: 主角在画面里前后晃}}
  - {is: success, when: t > 0, text: {en: stays on the hero, zh: 始终对准主角}}
