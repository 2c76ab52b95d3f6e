export const configFileNames = ['provdoc.yaml', 'provdoc.yml'];
