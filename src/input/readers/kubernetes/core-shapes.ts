/**
 * The fields of the core types that CRDs embed most, by package and name. A field is a list (`[]`),
 * a map (`<>`), an object (`{}`) or else a scalar. `!` marks one that is required, and `?` one that
 * Kubernetes 1.16 lacked or that may go. A name in the braces is that of a type whose own shape
 * does not tell it from another.
 */
export const coreShapes = {
  'io.k8s.apimachinery.pkg.apis.meta.v1': {
    Condition: 'type! status! lastTransitionTime! reason! message! observedGeneration',
    LabelSelector: 'matchExpressions[] matchLabels<>',
  },
  'io.k8s.api.core.v1': {
    Affinity: 'nodeAffinity{} podAffinity{PodAffinity} podAntiAffinity{PodAntiAffinity}',
    Container: `name! args[] command[] env[] envFrom[] image imagePullPolicy lifecycle{}
      livenessProbe{} ports[] readinessProbe{} resizePolicy[]? resources{} restartPolicy?
      restartPolicyRules[]? securityContext{} startupProbe{}? stdin stdinOnce terminationMessagePath
      terminationMessagePolicy tty volumeDevices[] volumeMounts[] workingDir`,
    ContainerPort: 'containerPort! hostIP hostPort name protocol',
    EnvFromSource: 'configMapRef{} prefix secretRef{}',
    EnvVar: 'name! value valueFrom{EnvVarSource}',
    EnvVarSource: `configMapKeyRef{ConfigMapKeySelector} fieldRef{} fileKeyRef{}? resourceFieldRef{}
      secretKeyRef{SecretKeySelector}`,
    EphemeralContainer: `name! args[] command[] env[] envFrom[] image imagePullPolicy lifecycle{}
      livenessProbe{} ports[] readinessProbe{} resizePolicy[]? resources{} restartPolicy?
      restartPolicyRules[]? securityContext{} startupProbe{}? stdin stdinOnce targetContainerName
      terminationMessagePath terminationMessagePolicy tty volumeDevices[] volumeMounts[] workingDir`,
    EphemeralVolumeSource: 'volumeClaimTemplate{PersistentVolumeClaimTemplate}',
    Lifecycle: 'postStart{LifecycleHandler} preStop{LifecycleHandler} stopSignal?',
    LifecycleHandler: 'exec{} httpGet{} sleep{}? tcpSocket{}',
    NodeAffinity: `preferredDuringSchedulingIgnoredDuringExecution[]
      requiredDuringSchedulingIgnoredDuringExecution{}`,
    NodeSelector: 'nodeSelectorTerms[]!',
    ObjectReference: 'apiVersion fieldPath kind name namespace resourceVersion uid',
    PersistentVolumeClaimSpec: `accessModes[] dataSource{} dataSourceRef{}?
      resources{VolumeResourceRequirements} selector{} storageClassName volumeAttributesClassName?
      volumeMode volumeName`,
    PersistentVolumeClaimStatus: `accessModes[] allocatedResourceStatuses<>? allocatedResources<>?
      capacity<> conditions[] currentVolumeAttributesClassName? modifyVolumeStatus{}? phase
      resizeStatus?`,
    PersistentVolumeClaimTemplate: 'metadata{} spec{PersistentVolumeClaimSpec}!',
    PodAffinityTerm: `topologyKey! labelSelector{} matchLabelKeys[]? mismatchLabelKeys[]?
      namespaceSelector{}? namespaces[]`,
    PodSecurityContext: `appArmorProfile{}? fsGroup fsGroupChangePolicy? runAsGroup runAsNonRoot
      runAsUser seLinuxChangePolicy? seLinuxOptions{} seccompProfile{}? supplementalGroups[]
      supplementalGroupsPolicy? sysctls[] windowsOptions{}`,
    PodSpec: `containers[]! activeDeadlineSeconds affinity{} automountServiceAccountToken dnsConfig{}
      dnsPolicy enableServiceLinks ephemeralContainers[]? hostAliases[] hostIPC hostNetwork hostPID
      hostUsers? hostname hostnameOverride? imagePullSecrets[] initContainers[] nodeName
      nodeSelector<> os{}? overhead<>? preemptionPolicy priority priorityClassName readinessGates[]
      resourceClaims[]? resources{}? restartPolicy runtimeClassName schedulerName schedulingGates[]?
      securityContext{} serviceAccount? serviceAccountName setHostnameAsFQDN? shareProcessNamespace
      subdomain terminationGracePeriodSeconds tolerations[] topologySpreadConstraints[]? volumes[]`,
    PodTemplateSpec: 'metadata{} spec{PodSpec}',
    Probe: `exec{} failureThreshold grpc{}? httpGet{} initialDelaySeconds periodSeconds
      successThreshold tcpSocket{} terminationGracePeriodSeconds? timeoutSeconds`,
    ResourceRequirements: 'claims[]? limits<> requests<>',
    SecurityContext: `allowPrivilegeEscalation appArmorProfile{}? capabilities{} privileged procMount
      readOnlyRootFilesystem runAsGroup runAsNonRoot runAsUser seLinuxOptions{} seccompProfile{}?
      windowsOptions{}`,
    ServiceSpec: `allocateLoadBalancerNodePorts? clusterIP clusterIPs[]? externalIPs[] externalName
      externalTrafficPolicy healthCheckNodePort internalTrafficPolicy? ipFamilies[]? ipFamily?
      ipFamilyPolicy? loadBalancerClass? loadBalancerIP loadBalancerSourceRanges[] ports[]
      publishNotReadyAddresses selector<> sessionAffinity sessionAffinityConfig{} topologyKeys[]?
      trafficDistribution? type`,
    Toleration: 'effect key operator tolerationSeconds value',
    TopologySpreadConstraint: `maxSkew! topologyKey! whenUnsatisfiable! labelSelector{}
      matchLabelKeys[]? minDomains? nodeAffinityPolicy? nodeTaintsPolicy?`,
    Volume: `name! awsElasticBlockStore{}? azureDisk{}? azureFile{}? cephfs{}? cinder{}? configMap{}
      csi{} downwardAPI{} emptyDir{} ephemeral{}? fc{} flexVolume{}? flocker{}? gcePersistentDisk{}?
      gitRepo{}? glusterfs{}? hostPath{} image{}? iscsi{} nfs{} persistentVolumeClaim{}
      photonPersistentDisk{}? portworxVolume{}? projected{} quobyte{}? rbd{}? scaleIO{}? secret{}
      storageos{}? vsphereVolume{}?`,
    VolumeMount:
      'mountPath! name! mountPropagation readOnly recursiveReadOnly? subPath subPathExpr',
  },
};
