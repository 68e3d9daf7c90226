format: 1
title: {en: Effects on unscaled time, zh: 特效改用未缩放时间}
duration: 3s
fps: 60
timeScale: 0.25
lanes:
  - id: body
    label: {en: Only the physics, zh: 只改物理}
    script:
      name: Hero.cs
      keys: []
      shows: [transform.position.x, sparked, walked]
      source: |
        using UnityEngine;

        public class Hero : MonoBehaviour {
          const float STEP = 0.02f;
          public ParticleSystem sparks;
          public Animator legs;
          float acc, sparked, walked;

          void Start() {
            Physics.simulationMode = SimulationMode.Script;
            GetComponent<Rigidbody>().linearVelocity = new Vector3(260, 0, 0);
          }

          void Update() {
            acc += Mathf.Min(
              Time.unscaledDeltaTime, 0.25f);
            while (acc >= STEP) {
              Physics.Simulate(STEP);
              acc -= STEP;
            }
          }

          void LateUpdate() {
            sparked = sparks.time;
            var state = legs.GetCurrentAnimatorStateInfo(0);
            walked = state.normalizedTime * state.length;
          }
        }
  - id: all
    label: {en: Effects too, zh: 特效也改}
    script:
      name: Hero.cs
      keys: []
      shows: [transform.position.x, sparked, walked]
      source: |
        using UnityEngine;

        public class Hero : MonoBehaviour {
          const float STEP = 0.02f;
          public ParticleSystem sparks;
          public Animator legs;
          float acc, sparked, walked;

          void Start() {
            var main = sparks.main;
            main.useUnscaledTime = true;
            legs.updateMode =
              AnimatorUpdateMode.UnscaledTime;
            Physics.simulationMode = SimulationMode.Script;
            GetComponent<Rigidbody>().linearVelocity = new Vector3(260, 0, 0);
          }

          void Update() {
            acc += Mathf.Min(
              Time.unscaledDeltaTime, 0.25f);
            while (acc >= STEP) {
              Physics.Simulate(STEP);
              acc -= STEP;
            }
          }

          void LateUpdate() {
            sparked = sparks.time;
            var state = legs.GetCurrentAnimatorStateInfo(0);
            walked = state.normalizedTime * state.length;
          }
        }
# The legs and the sparks are drawn as far along as their own clocks have got.
scenery:
  - {is: bounds, width: 820, height: 100}
  - {is: ground}
  - {is: block, x: x}
  - {is: legs, x: 260 * walked}
  - {is: particles, x: 260 * sparked - 20}
  - is: fault
    when: real - walked > 0.15
    text: {en: "effects are {real - walked} s behind", zh: "特效落后 {real - walked} 秒"}
  - is: success
    when: real > 0.5
    text: {en: all in time, zh: 步调一致}
